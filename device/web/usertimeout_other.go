//go:build !linux

package web

import "net"

// setUserTimeout does nothing on this system, so the default TCP timeouts apply.
func setUserTimeout(*net.TCPConn) error { return nil }
