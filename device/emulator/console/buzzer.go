package console

import "time"

const (
	// minBeepShown keeps a click on the screen for long enough to be seen.
	minBeepShown = 200 * time.Millisecond
	// longTone is the shortest tone that rings the terminal's bell.
	longTone = 700 * time.Millisecond
)

// buzzer decides when to show the buzzer as sounding, and when to ring the terminal's bell.
type buzzer struct {
	sounding bool
	// since is when the present tone or silence began.
	since time.Time
	rang  bool
	// due fires when update must be called again although the pin has not changed.
	due <-chan time.Time
}

// update takes the pin's state, and reports whether to show the buzzer as sounding and whether
// to ring the bell now. A long tone rings the bell once.
func (b *buzzer) update(sounding bool) (show, ring bool) {
	if sounding != b.sounding {
		wait := minBeepShown
		if sounding {
			wait = longTone
		}
		*b = buzzer{sounding: sounding, since: time.Now(), due: time.After(wait)}
	}
	if !sounding {
		return time.Since(b.since) < minBeepShown, false
	}
	ring = !b.rang && time.Since(b.since) >= longTone
	b.rang = b.rang || ring
	return true, ring
}
