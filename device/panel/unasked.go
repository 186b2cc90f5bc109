package panel

import (
	"time"
)

// unasked is what came up by itself, and waits until nothing is being entered.
type unasked struct {
	chores []string
	// codeUntil is when a phone that wants the pairing code stops waiting for it.
	codeUntil time.Time
	// wifiUntil is when the end of a change of network is no longer news.
	wifiUntil time.Time
}

// showUnasked opens what has waited for the keys to be free.
func (p *Panel) showUnasked() {
	switch {
	case !p.Idle():
	case len(p.unasked.chores) > 0:
		p.Read(p.unasked.chores...)
		p.unasked.chores = nil
	case p.Now().Before(p.unasked.codeUntil) && !p.snapshot.Clock.Running:
		p.Open(&codeScreen{panel: p, since: p.Now()})
		p.unasked.codeUntil = time.Time{}
	case p.Now().Before(p.unasked.wifiUntil) && !p.snapshot.Clock.Running:
		p.openWiFiScreen(p.Now().Add(wifiNewsTime))
		p.unasked.wifiUntil = time.Time{}
	}
}
