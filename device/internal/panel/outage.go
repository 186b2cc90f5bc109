package panel

import (
	"maps"
	"time"

	"souschef/hw"
)

// Buzzer is the name under which the buzzer is lost and found. Any other is a switch's.
const Buzzer = "buzzer"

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
	o.due = o.panel.now.Add(outageDebounce)
	return event.Name == Buzzer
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
	switch {
	case o.lost[Buzzer] == o.told[Buzzer]:
	case o.lost[Buzzer]:
		p.Toast(p.Say("outage.buzzer-lost"))
	default:
		p.Toast(p.Say("outage.buzzer-back"))
	}
	o.told = maps.Clone(o.lost)
}

func switchesOnlyIn(these, others map[string]bool) (n int) {
	for name := range these {
		if name != Buzzer && !others[name] {
			n++
		}
	}
	return n
}
