package device

import (
	"net"
	"net/http"
	"net/netip"
	"slices"

	"souschef/device/internal/box"
	"souschef/device/internal/pairing"
	"souschef/device/internal/web"
	"souschef/device/internal/web/page"
	"souschef/device/internal/web/stream"
)

// newServer puts pairing in force unless the box listens on loopback alone. Who
// calls makes no difference, since a proxy on the box calls from loopback too.
func (d *daemon) newServer(b *box.Box, emulator *box.Emulated, at netip.AddrPort) *http.Server {
	if !at.Addr().IsLoopback() {
		b.Phones.Require(func() netip.AddrPort { return pairing.Reachable(at) })
	}
	listenHost, _, _ := net.SplitHostPort(d.config.Listen)
	parts := web.Parts{
		Table: b.Table, Phones: b.Phones, Hub: new(stream.Hub),
		Hosts: append(slices.Clone(d.config.Hosts), listenHost), Log: d.log,
	}
	site := page.Parts{Table: b.Table, Settings: b.Settings, Shelf: b.Shelf, Games: b.Pages(), Hub: parts.Hub, Paired: b.Phones.Required(), Log: d.log}
	site.Backups = b.Keeper()
	if emulator != nil {
		parts.Emulator, site.Emulator = emulator, emulator
	}
	parts.Page = page.New(site)
	return web.NewServer(parts)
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
