package sim

import (
	"sync/atomic"

	"periph.io/x/conn/v3/gpio"
)

// BuzzerOptions describes an emulated buzzer.
type BuzzerOptions struct {
	// ActiveLow is set for a buzzer that sounds while its pin is low.
	ActiveLow bool
	// OnChange, if set, is told each time that the sound starts or stops. It
	// runs on the driver's goroutine, and holds the driver up.
	OnChange func(sounding bool)
}

// Buzzer is an output pin with an active buzzer on it.
type Buzzer struct {
	opts     BuzzerOptions
	sounding atomic.Bool
}

// NewBuzzer returns a buzzer that is silent until its pin is driven.
func NewBuzzer(opts BuzzerOptions) *Buzzer { return &Buzzer{opts: opts} }

// Out drives the pin.
func (b *Buzzer) Out(level gpio.Level) error {
	sounding := level == gpio.High
	if b.opts.ActiveLow {
		sounding = !sounding
	}
	if b.sounding.Swap(sounding) != sounding && b.opts.OnChange != nil {
		b.opts.OnChange(sounding)
	}
	return nil
}

// Sounding reports whether the buzzer can be heard.
func (b *Buzzer) Sounding() bool { return b.sounding.Load() }
