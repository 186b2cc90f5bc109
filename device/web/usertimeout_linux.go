package web

import (
	"errors"
	"net"
	"time"

	"golang.org/x/sys/unix"
)

// userTimeout is how long sent data may stay unacknowledged.
const userTimeout = 30 * time.Second

// setUserTimeout makes the kernel close the connection of a phone that has left the network.
// A write deadline cannot detect that, since heartbeats take hours to fill a socket's
// buffer. Nor can keep-alives, which are not sent while data is unacknowledged.
func setUserTimeout(conn *net.TCPConn) error {
	raw, err := conn.SyscallConn()
	if err != nil {
		return err
	}
	var setErr error
	err = raw.Control(func(fd uintptr) {
		setErr = unix.SetsockoptInt(int(fd), unix.IPPROTO_TCP, unix.TCP_USER_TIMEOUT, int(userTimeout.Milliseconds()))
	})
	return errors.Join(err, setErr)
}
