package board

import (
	"errors"
	"os"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

func ioctl(file *os.File, operation uintptr, argument unsafe.Pointer) error {
	return withDescriptor(file, "ioctl", func(fd uintptr) error {
		if _, _, errno := unix.Syscall(unix.SYS_IOCTL, fd, operation, uintptr(argument)); errno != 0 {
			return errno
		}
		return nil
	})
}

// withDescriptor runs a system call on a file's descriptor. It avoids [os.File.Fd],
// which does not keep the file open during the call. It retries if a signal, such as the
// runtime's own, interrupts the call.
func withDescriptor(file *os.File, name string, call func(fd uintptr) error) error {
	raw, err := file.SyscallConn()
	if err != nil {
		return err
	}
	var callErr error
	err = raw.Control(func(fd uintptr) {
		for callErr = call(fd); errors.Is(callErr, unix.EINTR); {
			callErr = call(fd)
		}
	})
	if callErr != nil {
		return &os.PathError{Op: name, Path: file.Name(), Err: callErr}
	}
	return err
}

// nanosleep sleeps on the kernel's high-resolution timer, for d or until a signal arrives.
func nanosleep(d time.Duration) {
	length := unix.NsecToTimespec(d.Nanoseconds())
	_ = unix.Nanosleep(&length, nil) // the caller checks how much time has passed
}
