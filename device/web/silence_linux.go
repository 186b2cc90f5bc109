package web

import (
	"errors"
	"net"
	"time"

	"golang.org/x/sys/unix"
)

// maxSilence is how long a phone may acknowledge nothing.
const maxSilence = 30 * time.Second

// limitSilence has the kernel give up on a phone that left the network. No write
// deadline can see that, since heartbeats take hours to fill a socket's buffer,
// and keep-alives are not sent while data waits.
func limitSilence(conn *net.TCPConn) error {
	raw, err := conn.SyscallConn()
	if err != nil {
		return err
	}
	var setErr error
	err = raw.Control(func(fd uintptr) {
		setErr = unix.SetsockoptInt(int(fd), unix.IPPROTO_TCP, unix.TCP_USER_TIMEOUT, int(maxSilence.Milliseconds()))
	})
	return errors.Join(err, setErr)
}
