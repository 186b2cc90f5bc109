package panel

import (
	"maps"
	"slices"
	"time"

	"souschef/hw"
)

// The names under which parts are lost and found. Any other is a switch's.
const (
	Buzzer    = "buzzer"
	WiredKeys = "keys"
)

var namedParts = []string{Buzzer, WiredKeys}

// outageDebounce lets the switches of one chip, which come and go together, share a message.
const outageDebounce = 100 * time.Millisecond

// outages is the [Sensor] that tells of parts that are lost, and of their return.
type outages struct {
	panel *Panel
	// lost holds the parts that are missing now, and told those last announced.
	lost, told map[string]bool
	due        time.Time
	inRound    bool
}

// Sense leaves a switch's events for the game's own sensor.
func (o *outages) Sense(event hw.Event) (taken bool) {
	switch event.Action {
	case hw.Lost:
		o.lost[event.Name] = true
	case hw.Found:
		delete(o.lost, event.Name)
	default:
		return false
	}
	o.due = o.panel.Now().Add(outageDebounce)
	return slices.Contains(namedParts, event.Name)
}

func (o *outages) Advance(now time.Time) (wake time.Time) {
	wasInRound := o.inRound
	if o.inRound = o.panel.snapshot.Clock.Started; o.inRound && !wasInRound {
		// Say it again as a round starts, since nobody may have read the first message.
		maps.DeleteFunc(o.told, func(name string, _ bool) bool { return o.lost[name] })
	}
	switch {
	case maps.Equal(o.lost, o.told):
	case now.Before(o.due):
		return o.due
	default:
		o.announce()
	}
	return time.Time{}
}

func (o *outages) announce() {
	p := o.panel
	if n := switchesOnlyIn(o.lost, o.told); n > 0 {
		p.Toast(p.Say("outage.switches-lost", "count", n))
	}
	if n := switchesOnlyIn(o.told, o.lost); n > 0 {
		p.Toast(p.Say("outage.switches-back", "count", n))
	}
	for _, part := range namedParts {
		switch {
		case o.lost[part] == o.told[part]:
		case o.lost[part]:
			p.Toast(p.Say("outage." + part + "-lost"))
		default:
			p.Toast(p.Say("outage." + part + "-back"))
		}
	}
	o.told = maps.Clone(o.lost)
}

func switchesOnlyIn(these, others map[string]bool) (n int) {
	for name := range these {
		if !slices.Contains(namedParts, name) && !others[name] {
			n++
		}
	}
	return n
}
