package panel

import (
	"maps"
	"slices"
	"time"

	"souschef/device/text"
	"souschef/hw"
)

// SensorProvider is a [Game] that handles the events of keys and switches before any screen does.
type SensorProvider interface {
	// Sensor is called once. The sensor lasts from game to game, and must do nothing while another game
	// is on the table.
	Sensor(*Panel, Inputs) Sensor
}

// Inputs describes the inputs that a box has besides its four keys.
type Inputs struct {
	Switches []string
	// OptionalKeys reports whether any optional key can be pressed. That changes as a number pad is
	// plugged in and out.
	OptionalKeys func() bool
}

// Sensor handles the events of keys and switches whichever screen is open, usually by making moves.
type Sensor interface {
	// Sense reports whether the sensor consumed the event, in which case no screen gets it.
	Sense(hw.Event) (handled bool)
	// Advance is called before each frame. It returns when it must be called again, or zero.
	Advance(now time.Time) (wake time.Time)
}

func (p *Panel) addSensors() {
	p.sensors = []Sensor{&hardwareTest{panel: p}, &outageSensor{panel: p, lost: map[string]bool{}, announced: map[string]bool{}}}
	for _, name := range slices.Sorted(maps.Keys(p.options.Games)) {
		if provider, ok := p.options.Games[name].(SensorProvider); ok {
			p.sensors = append(p.sensors, provider.Sensor(p, Inputs{p.options.Switches, p.HasOptionalKeys}))
		}
	}
}

// offerToSensors reports whether a sensor consumed an event.
func (p *Panel) offerToSensors(event hw.Event) bool {
	return event.Action != 0 && slices.ContainsFunc(p.sensors, func(s Sensor) bool { return s.Sense(event) })
}

func (p *Panel) advanceSensors() {
	for _, sensor := range p.sensors {
		if wake := sensor.Advance(p.Now()); !wake.IsZero() {
			p.RedrawAt(wake)
		}
	}
}

// Warn reports a hardware fault on the LCD and in the log.
func (p *Panel) Warn(words text.Printer, id string, namesAndValues ...any) {
	p.options.Log.Warn("hardware fault", "what", words.ForLog().Say(id, namesAndValues...))
	p.Toast(words.Say(id, namesAndValues...))
}
