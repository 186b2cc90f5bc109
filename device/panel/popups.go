package panel

import "time"

// popups holds the screens that open without a key press. They wait until nothing is being entered.
type popups struct {
	chores []string
	// codeUntil is when a phone's request for the pairing code expires.
	codeUntil time.Time
	// wifiUntil is when the result of a change of network becomes too old to show.
	wifiUntil time.Time
}

// showPopups opens the most important waiting popup, unless something is being entered.
func (p *Panel) showPopups() {
	switch {
	case !p.Idle():
	case len(p.popups.chores) > 0:
		p.Read(p.popups.chores...)
		p.popups.chores = nil
	case p.Now().Before(p.popups.codeUntil) && !p.snapshot.Clock.Running:
		p.Open(&codeScreen{panel: p, poppedUpAt: p.Now()})
		p.popups.codeUntil = time.Time{}
	case p.Now().Before(p.popups.wifiUntil) && !p.snapshot.Clock.Running:
		p.openWiFiScreen(p.Now().Add(wifiPopupTimeout))
		p.popups.wifiUntil = time.Time{}
	}
}
