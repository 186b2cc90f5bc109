package pairing

import (
	"context"
	"net/netip"
)

// Hotspot is the box's own network, whose password is as good as a code.
type Hotspot interface {
	// Admits reports whether a connection comes from a phone that knows the password.
	Admits(local, remote netip.Addr) bool
	// Renew changes the password.
	Renew()
}

// Admit is [Phones.Authenticate] for a phone that may be on the hotspot.
func (p *Phones) Admit(ctx context.Context, local, remote netip.Addr) (_ context.Context, _ context.CancelFunc, admitted bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.hotspot == nil || !p.hotspot.Admits(local, remote) {
		return nil, nil, false
	}
	ctx, cancel := p.untilForgotten(ctx)
	return ctx, cancel, true
}
