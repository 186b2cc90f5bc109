package gpio

import (
	"fmt"

	"periph.io/x/conn/v3/gpio"

	"souschef/hw"
)

// BuzzerOptions says how a buzzer is wired.
type BuzzerOptions struct {
	// ActiveLow is set for a buzzer that sounds while its pin is low.
	ActiveLow bool
}

type activeBuzzer struct {
	pin       Output
	activeLow bool
}

// NewBuzzer silences and returns an active buzzer, which sounds at a fixed pitch while
// it has power.
func NewBuzzer(pin Output, opts BuzzerOptions) (hw.Buzzer, error) {
	b := &activeBuzzer{pin: pin, activeLow: opts.ActiveLow}
	if err := b.Halt(); err != nil {
		return nil, err
	}
	return b, nil
}

// Tone switches the buzzer off for 0, and on for any other pitch.
func (b *activeBuzzer) Tone(hertz int) error {
	sounding := hertz != 0
	if err := b.pin.Out(gpio.Level(sounding != b.activeLow)); err != nil {
		return fmt.Errorf("driving the buzzer: %w", err)
	}
	return nil
}

// Halt leaves the buzzer silent.
func (b *activeBuzzer) Halt() error { return b.Tone(0) }
