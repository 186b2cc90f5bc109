package device

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"time"

	"souschef/device/box"
	"souschef/device/emulator"
	"souschef/device/store/pairing"
)

// newServer puts pairing in force unless the box listens on loopback alone. Who
// calls makes no difference, since a proxy on the box calls from loopback too.
func (d *daemon) newServer(b *box.Box, emulated *emulator.Box, at netip.AddrPort) *http.Server {
	if !at.Addr().IsLoopback() {
		b.Phones.Require(func() netip.AddrPort { return pairing.Reachable(at) })
	}
	if password := d.config.WiFi.Password; password != "" {
		b.Phones.AcceptPassword(password)
	}
	listenHost, _, _ := net.SplitHostPort(d.config.Listen)
	hosts := append(slices.Clone(d.config.Hosts), listenHost)
	if emulated != nil {
		return emulated.NewServer(hosts...)
	}
	return b.NewServer(nil, hosts...)
}

// logPairingCodes is for an emulated box with no terminal, whose LCD only a paired phone can see.
func logPairingCodes(ctx context.Context, phones *pairing.Phones, log *slog.Logger) {
	for {
		digits, renewal := phones.Code()
		log.Info("pair a phone with this code", "code", digits)
		select {
		case <-time.After(time.Until(renewal)):
		case <-ctx.Done():
			return
		}
	}
}

func listening(listener net.Listener) netip.AddrPort {
	at, _ := netip.ParseAddrPort(listener.Addr().String()) // That of a TCP listener always parses.
	return at
}

func pageAddress(at netip.AddrPort) string {
	if reachable := pairing.Reachable(at); reachable.IsValid() {
		return "http://" + reachable.String()
	}
	return "http://" + netip.AddrPortFrom(netip.AddrFrom4([4]byte{127, 0, 0, 1}), at.Port()).String()
}
