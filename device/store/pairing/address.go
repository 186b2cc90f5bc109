package pairing

import (
	"net"
	"net/netip"
	"slices"
)

// Reachable tells where phones find a box that listens on an address, or gives
// the zero value if it is on no network. It sends nothing.
func Reachable(listening netip.AddrPort) netip.AddrPort {
	ip := listening.Addr().Unmap()
	if ip.IsUnspecified() {
		ip = likeliest(ownAddresses())
	}
	if !ip.IsValid() {
		return netip.AddrPort{}
	}
	return netip.AddrPortFrom(ip, listening.Port())
}

// likeliest picks the address that a phone at the table most likely reaches.
// Among equals the first wins, since real interfaces come before virtual ones.
func likeliest(own []netip.Addr) netip.Addr {
	for _, suits := range []func(netip.Addr) bool{
		func(ip netip.Addr) bool { return ip.Is4() && ip.IsPrivate() },
		func(ip netip.Addr) bool { return ip.Is4() && ip.IsGlobalUnicast() },
		netip.Addr.IsGlobalUnicast,
		func(ip netip.Addr) bool { return ip.Is4() && ip.IsLinkLocalUnicast() },
	} {
		if i := slices.IndexFunc(own, suits); i >= 0 {
			return own[i]
		}
	}
	return netip.Addr{}
}

// ownAddresses lists those of the connected interfaces. An interface that
// cannot be queried is skipped.
func ownAddresses() (own []netip.Addr) {
	interfaces, _ := net.Interfaces()
	for _, link := range interfaces {
		if link.Flags&net.FlagRunning == 0 {
			continue
		}
		addresses, _ := link.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				own = append(own, prefix.Addr())
			}
		}
	}
	return own
}
