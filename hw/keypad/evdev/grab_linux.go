package evdev

import (
	"errors"
	"fmt"
	"math/bits"
	"os"
	"slices"
	"time"

	"golang.org/x/sys/unix"
)

// EVIOCGRAB and EVIOCSCLOCKID of linux/input.h. Both take an int, so they are
// the same on 32 and 64 bits.
const (
	requestGrab  = 0x40044590
	requestClock = 0x400445a0
)

const recordsPerRead = 16

type reader struct {
	decoder
	file   *os.File
	buffer []byte
}

// Grab opens a device for exclusive access, so that its keys reach neither the console
// nor any other program.
func (*System) Grab(device Device) (Reader, error) {
	file, err := os.Open(device.Path)
	if err != nil {
		return nil, err
	}
	r := &reader{file: file, decoder: decoder{wordSize: bits.UintSize / 8}}
	r.buffer = make([]byte, recordsPerRead*r.recordSize())
	var up unix.Timespec
	err = r.control(func(fd int) error {
		return errors.Join(
			unix.IoctlSetPointerInt(fd, requestClock, unix.CLOCK_MONOTONIC),
			unix.ClockGettime(unix.CLOCK_MONOTONIC, &up),
			unix.IoctlSetInt(fd, requestGrab, 1),
		)
	})
	if errors.Is(err, unix.EBUSY) {
		err = ErrGrabbed
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", device.Path, err), file.Close())
	}
	r.boot = time.Now().Add(-time.Duration(up.Nano()))
	return r, nil
}

func (r *reader) Next(deadline time.Time) (Event, error) {
	if err := r.file.SetReadDeadline(deadline); err != nil {
		return Event{}, err
	}
	for len(r.ready) == 0 {
		n, err := r.file.Read(r.buffer)
		if errors.Is(err, os.ErrDeadlineExceeded) {
			n, err = r.readQueued()
		}
		if err != nil {
			return Event{}, err
		}
		for record := range slices.Chunk(r.buffer[:n], r.recordSize()) {
			r.decode(record)
		}
	}
	event := r.ready[0]
	r.ready = r.ready[1:]
	return event, nil
}

// readQueued reads without waiting. It bypasses [os.File.Read], which fails past its
// deadline even if data is queued.
func (r *reader) readQueued() (n int, err error) {
	err = r.control(func(fd int) (err error) {
		n, err = unix.Read(fd, r.buffer)
		return err
	})
	if errors.Is(err, unix.EAGAIN) {
		return 0, os.ErrDeadlineExceeded
	}
	return n, err
}

// control runs call on the file's descriptor. It avoids [os.File.Fd], which would switch
// deadlines off.
func (r *reader) control(call func(fd int) error) error {
	raw, err := r.file.SyscallConn()
	if err != nil {
		return err
	}
	var callErr error
	err = raw.Control(func(fd uintptr) { callErr = call(int(fd)) })
	return errors.Join(err, callErr)
}

func (r *reader) Close() error { return r.file.Close() }
