package pairing

import (
	"context"
	"net/netip"
)

// Hotspot is the box's own network. A phone that knows its password needs no code.
type Hotspot interface {
	// Admits reports whether a connection comes from a phone that knows the password.
	Admits(local, remote netip.Addr) bool
	// Renew changes the password.
	Renew()
}

// Admit is like [Phones.Authenticate], but admits a phone because it is on the hotspot, with no token.
func (p *Phones) Admit(ctx context.Context, local, remote netip.Addr) (_ context.Context, _ context.CancelFunc, admitted bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.hotspot == nil || !p.hotspot.Admits(local, remote) {
		return nil, nil, false
	}
	ctx, cancel := p.cancelOnForget(ctx)
	return ctx, cancel, true
}
