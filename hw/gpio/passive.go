package gpio

import (
	"fmt"
	"time"

	"souschef/hw"
)

// PWM is a line that pulses by itself.
type PWM interface {
	// Pulse keeps the line high for so long in each period, until the next call.
	Pulse(period, high time.Duration) error
}

// PassiveBuzzer is a buzzer with no pitch of its own, which can so play tunes.
type PassiveBuzzer struct {
	pin       PWM
	activeLow bool
	period    time.Duration
}

var _ hw.Buzzer = (*PassiveBuzzer)(nil)

// NewPassiveBuzzer silences the buzzer on the pin, and returns it.
func NewPassiveBuzzer(pin PWM, opts BuzzerOptions) (*PassiveBuzzer, error) {
	// Even silence needs a period.
	b := &PassiveBuzzer{pin: pin, activeLow: opts.ActiveLow, period: time.Millisecond}
	if err := b.Halt(); err != nil {
		return nil, err
	}
	return b, nil
}

// Tone sounds a square wave. For 0 the pin rests at the level that lets no
// current through the coil.
func (b *PassiveBuzzer) Tone(hertz int) error {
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
func (b *PassiveBuzzer) Halt() error { return b.Tone(0) }
