//go:build !linux

package web

import "net"

// limitSilence leaves it to the system when to give up on a phone that left the network.
func limitSilence(*net.TCPConn) error { return nil }
