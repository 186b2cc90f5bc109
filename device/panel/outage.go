package panel

import (
	"maps"
	"slices"
	"time"

	"souschef/hw"
)

// These are the names in the [hw.Lost] and [hw.Found] events of the buzzer and the wired keys. Any
// other name in such an event is that of a switch.
const (
	Buzzer    = "buzzer"
	WiredKeys = "keys"
)

var nonSwitchParts = []string{Buzzer, WiredKeys}

// outageDebounce lets the switches of one chip, which fail and recover together, share a message.
const outageDebounce = 100 * time.Millisecond

// outageSensor is the [Sensor] that announces when hardware fails or recovers.
type outageSensor struct {
	panel *Panel
	// lost holds the parts that are missing now, and announced holds those that were missing at the
	// last announcement.
	lost, announced map[string]bool
	announceAt      time.Time
	inRound         bool
}

// Sense does not consume a switch's events, since the game's own sensor needs them too.
func (o *outageSensor) Sense(event hw.Event) (handled bool) {
	switch event.Action {
	case hw.Lost:
		o.lost[event.Name] = true
	case hw.Found:
		delete(o.lost, event.Name)
	default:
		return false
	}
	o.announceAt = o.panel.Now().Add(outageDebounce)
	return slices.Contains(nonSwitchParts, event.Name)
}

func (o *outageSensor) Advance(now time.Time) (wake time.Time) {
	wasInRound := o.inRound
	if o.inRound = o.panel.snapshot.Clock.Started; o.inRound && !wasInRound {
		// Say it again as a round starts, since nobody may have read the first message.
		maps.DeleteFunc(o.announced, func(name string, _ bool) bool { return o.lost[name] })
	}
	switch {
	case maps.Equal(o.lost, o.announced):
	case now.Before(o.announceAt):
		return o.announceAt
	default:
		o.announce()
	}
	return time.Time{}
}

func (o *outageSensor) announce() {
	p := o.panel
	if n := switchesOnlyIn(o.lost, o.announced); n > 0 {
		p.Toast(p.Say("outage.switches-lost", "count", n))
	}
	if n := switchesOnlyIn(o.announced, o.lost); n > 0 {
		p.Toast(p.Say("outage.switches-back", "count", n))
	}
	for _, part := range nonSwitchParts {
		switch {
		case o.lost[part] == o.announced[part]:
		case o.lost[part]:
			p.Toast(p.Say("outage." + part + "-lost"))
		default:
			p.Toast(p.Say("outage." + part + "-back"))
		}
	}
	o.announced = maps.Clone(o.lost)
}

// switchesOnlyIn counts the switches that are in the first set and not in the second.
func switchesOnlyIn(these, others map[string]bool) (n int) {
	for name := range these {
		if !slices.Contains(nonSwitchParts, name) && !others[name] {
			n++
		}
	}
	return n
}
