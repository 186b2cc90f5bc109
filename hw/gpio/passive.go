package gpio

import (
	"fmt"
	"time"

	"souschef/hw"
)

// PWM is an output line with hardware pulse-width modulation.
type PWM interface {
	// Pulse sets the period, and how long the line is high in each, until the next call.
	Pulse(period, high time.Duration) error
}

type passiveBuzzer struct {
	pin       PWM
	activeLow bool
	period    time.Duration
}

// NewPassiveBuzzer silences and returns a passive buzzer, which sounds at the pitch that
// it is driven at and can therefore play tunes.
func NewPassiveBuzzer(pin PWM, opts BuzzerOptions) (hw.Buzzer, error) {
	// The PWM needs a period even while it is silent.
	b := &passiveBuzzer{pin: pin, activeLow: opts.ActiveLow, period: time.Millisecond}
	if err := b.Halt(); err != nil {
		return nil, err
	}
	return b, nil
}

// Tone sounds a square wave. For 0 the pin rests at the level that lets no
// current through the coil.
func (b *passiveBuzzer) Tone(hertz int) error {
	var high time.Duration
	switch {
	case hertz > 0:
		b.period = time.Second / time.Duration(hertz)
		high = b.period / 2
	case b.activeLow:
		high = b.period
	}
	if err := b.pin.Pulse(b.period, high); err != nil {
		return fmt.Errorf("driving the buzzer: %w", err)
	}
	return nil
}

// Halt leaves the buzzer silent.
func (b *passiveBuzzer) Halt() error { return b.Tone(0) }
