package board

import (
	"encoding/binary"
	"errors"
	"os"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"

	"souschef/hw/gpio"
)

// kernelLines is a [lineSet] that the kernel has granted.
type kernelLines struct {
	file *os.File
	all  uint64 // a bit for each line
	// boot is the time from which the kernel counts the timestamps of edges.
	boot time.Time
}

func newKernelLines(file *os.File, count int) (lineSet, error) {
	var up unix.Timespec
	if err := unix.ClockGettime(unix.CLOCK_MONOTONIC, &up); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return kernelLines{file: file, all: 1<<count - 1, boot: time.Now().Add(-time.Duration(up.Nano()))}, nil
}

func (l kernelLines) NextEdge(deadline time.Time) (gpio.Edge, error) {
	if err := l.file.SetReadDeadline(deadline); err != nil {
		return gpio.Edge{}, err
	}
	var event unix.GPIOV2LineEvent
	raw := make([]byte, unsafe.Sizeof(event))
	n, err := l.file.Read(raw)
	if errors.Is(err, os.ErrDeadlineExceeded) {
		n, err = l.readQueued(raw)
	}
	if err != nil {
		return gpio.Edge{}, err
	}
	_, err = binary.Decode(raw[:n], binary.NativeEndian, &event)
	return gpio.Edge{
		Line:   int(event.Offset),
		Rising: event.Id == unix.GPIO_V2_LINE_EVENT_RISING_EDGE,
		At:     l.boot.Add(time.Duration(event.Timestamp_ns)),
	}, err
}

// readQueued reads without waiting. It bypasses [os.File.Read], which fails past its
// deadline even if data is queued.
func (l kernelLines) readQueued(raw []byte) (n int, err error) {
	err = withDescriptor(l.file, "read", func(fd uintptr) (err error) {
		n, err = unix.Read(int(fd), raw)
		return err
	})
	if errors.Is(err, unix.EAGAIN) {
		return 0, os.ErrDeadlineExceeded
	}
	return n, err
}

func (l kernelLines) Levels() (uint64, error) {
	values := unix.GPIOV2LineValues{Mask: l.all}
	err := ioctl(l.file, unix.GPIO_V2_LINE_GET_VALUES_IOCTL, unsafe.Pointer(&values))
	return values.Bits, err
}

func (l kernelLines) drive(levels uint64) error {
	values := unix.GPIOV2LineValues{Bits: levels & l.all, Mask: l.all}
	return ioctl(l.file, unix.GPIO_V2_LINE_SET_VALUES_IOCTL, unsafe.Pointer(&values))
}

func (l kernelLines) Close() error { return l.file.Close() }
