package sim

import (
	"sync/atomic"
	"time"

	"periph.io/x/conn/v3/gpio"
)

// BuzzerOptions describes an emulated buzzer.
type BuzzerOptions struct {
	// ActiveLow is set for a buzzer that sounds while its pin is low.
	ActiveLow bool
	// OnChange, if set, is called each time that the sound starts or stops. It runs on the
	// driver's goroutine, and blocks the driver.
	OnChange func(sounding bool)
}

// Buzzer is an output pin with a buzzer on it: an active one if it is driven by
// Out, and a passive one if by Pulse.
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
	b.set(sounding)
	return nil
}

// Pulse drives the pin with PWM. A steady level makes no sound.
func (b *Buzzer) Pulse(period, high time.Duration) error {
	b.set(0 < high && high < period)
	return nil
}

func (b *Buzzer) set(sounding bool) {
	if b.sounding.Swap(sounding) != sounding && b.opts.OnChange != nil {
		b.opts.OnChange(sounding)
	}
}

// Sounding reports whether the buzzer can be heard.
func (b *Buzzer) Sounding() bool { return b.sounding.Load() }
