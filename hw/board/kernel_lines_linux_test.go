package board

import (
	"encoding/binary"
	"errors"
	"os"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

// A pipe stands in for the kernel's queue of edges.
func TestQueuedEdgesOutlastTheDeadlineAndKeepTheirTimes(t *testing.T) {
	queue, kernel, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	before := time.Now()
	var up unix.Timespec
	err = unix.ClockGettime(unix.CLOCK_MONOTONIC, &up)
	lines, linesErr := newKernelLines(queue, 1)
	span := time.Since(before)
	err = errors.Join(err, linesErr, binary.Write(kernel, binary.NativeEndian, []unix.GPIOV2LineEvent{
		{Offset: 17, Id: unix.GPIO_V2_LINE_EVENT_FALLING_EDGE, Timestamp_ns: uint64(up.Nano())},
		{Offset: 17, Id: unix.GPIO_V2_LINE_EVENT_RISING_EDGE, Timestamp_ns: uint64(up.Nano() + time.Hour.Nanoseconds())},
	}))
	if err != nil {
		t.Fatal(err)
	}

	down, err := lines.NextEdge(time.Time{})
	if late := down.At.Sub(before); err != nil || down.Line != 17 || down.Rising || late < 0 || late > span {
		t.Errorf("got %+v, %v; want line 17 to fall within %v of %v", down, err, span, before)
	}
	if next, err := lines.NextEdge(before); err != nil || !next.Rising || next.At.Sub(down.At) != time.Hour {
		t.Errorf("got %+v, %v; want a rise an hour after the fall", next, err)
	}
	if _, err := lines.NextEdge(before); !errors.Is(err, os.ErrDeadlineExceeded) {
		t.Errorf("an empty queue gave %v", err)
	}
	if err := errors.Join(lines.Close(), kernel.Close()); err != nil {
		t.Error(err)
	}
}
