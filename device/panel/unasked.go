package panel

import (
	"slices"
	"time"

	"souschef/device/panel/lcd"
)

// abandonedAfter is how long an entry on a status screen may stand untouched, and still keep other things waiting.
const abandonedAfter = 30 * time.Second

// unasked is what came up by itself, and waits until nothing is being entered.
type unasked struct {
	chores []string
	// codeUntil is when a phone that wants the pairing code stops waiting for it.
	codeUntil time.Time
	// wifiUntil is when the end of a change of network is no longer news.
	wifiUntil time.Time
}

// entering reports whether somebody is part of the way through something on the keys.
func (p *Panel) entering() bool {
	status := p.stack[0]
	if wrapper, wraps := status.(Wrapper); wraps {
		status = wrapper.Unwrap()
	}
	_, onlyShows := status.(*Carousel)
	return len(p.stack) > 1 || p.midEntry && !onlyShows && p.snapshot.State != nil && p.now.Sub(p.pressed) < abandonedAfter
}

// interrupts reports whether what is happening now would get in the way of an
// entry. In a round, nothing can wait.
func (p *Panel) interrupts() bool { return !p.byKey && p.entering() && !p.snapshot.Clock.Running }

// showUnasked opens what has waited for the keys to be free.
func (p *Panel) showUnasked() {
	switch {
	case p.entering():
		if abandoned := p.pressed.Add(abandonedAfter); p.now.Before(abandoned) {
			p.RedrawAt(abandoned)
		}
	case len(p.unasked.chores) > 0:
		p.Read(p.unasked.chores...)
		p.unasked.chores = nil
	case p.now.Before(p.unasked.codeUntil) && !p.snapshot.Clock.Running:
		p.Open(&codeScreen{panel: p, since: p.now})
		p.unasked.codeUntil = time.Time{}
	case p.now.Before(p.unasked.wifiUntil) && !p.snapshot.Clock.Running:
		p.openWiFiScreen(p.now.Add(wifiNewsTime))
		p.unasked.wifiUntil = time.Time{}
	}
}

// aboveEntry shows a row of a message in place of the question, so that the answer stays in sight.
func (p *Panel) aboveEntry(message lcd.Page) lcd.Page {
	return slices.Concat(message, p.top().Draw()[1:])
}
