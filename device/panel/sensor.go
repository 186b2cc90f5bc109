package panel

import (
	"maps"
	"slices"
	"time"

	"souschef/device/text"
	"souschef/hw"
)

// Sensing is a [Game] that reads contacts for itself, before any screen does.
type Sensing interface {
	// Sensor is asked once. What it gives lasts from game to game, and must keep
	// quiet while another game is on the table.
	Sensor(*Panel, Fitted) Sensor
}

// Fitted tells what a box has beyond its four keys.
type Fitted struct {
	Switches []string
	// OptionalKeys changes as a number pad is plugged in and out.
	OptionalKeys func() bool
}

// Sensor makes moves out of contacts.
type Sensor interface {
	// Sense reports whether the event was the sensor's, and so no screen's.
	Sense(hw.Event) (taken bool)
	// Advance is called before each frame. It gives the time at which to call it
	// again, or zero.
	Advance(now time.Time) (wake time.Time)
}

func (p *Panel) addSensors() {
	p.sensors = []Sensor{&partsTest{panel: p}, &outages{panel: p, lost: map[string]bool{}, told: map[string]bool{}}}
	for _, name := range slices.Sorted(maps.Keys(p.options.Games)) {
		if sensing, ok := p.options.Games[name].(Sensing); ok {
			p.sensors = append(p.sensors, sensing.Sensor(p, Fitted{p.options.Switches, p.HasOptionalKeys}))
		}
	}
}

func (p *Panel) sensed(event hw.Event) bool {
	return event.Action != 0 && slices.ContainsFunc(p.sensors, func(s Sensor) bool { return s.Sense(event) })
}

func (p *Panel) advanceSensors() {
	for _, sensor := range p.sensors {
		if wake := sensor.Advance(p.Now()); !wake.IsZero() {
			p.RedrawAt(wake)
		}
	}
}

// Warn tells of a fault in the hardware, on the LCD and in the log.
func (p *Panel) Warn(words text.Printer, id string, namesAndValues ...any) {
	p.options.Log.Warn("hardware fault", "what", words.ForLog().Say(id, namesAndValues...))
	p.Toast(words.Say(id, namesAndValues...))
}
