package board

import (
	"time"

	periph "periph.io/x/conn/v3/gpio"

	"souschef/hw/gpio"
)

// OpenOutput claims a pin of the header as an output that starts at level.
func OpenOutput(pin int, level periph.Level) (*Output, error) {
	return thisMachine().openOutput(pin, level)
}

func (m machine) openOutput(pin int, level periph.Level) (*Output, error) {
	set, err := m.claim("", []lineRequest{{offset: pin, output: true, high: level == periph.High}})
	if err != nil {
		return nil, err
	}
	return &Output{set: set}, nil
}

// Output is a line that can be driven.
type Output struct {
	set lineSet
}

var _ gpio.Output = (*Output)(nil)

// Out drives the line.
func (o *Output) Out(level periph.Level) error {
	if level == periph.High {
		return o.set.drive(1)
	}
	return o.set.drive(0)
}

// Close releases the line.
func (o *Output) Close() error { return o.set.Close() }

// OpenOutputs claims up to eight pins of the header, which start low.
func OpenOutputs(pins ...int) (*Outputs, error) { return thisMachine().openOutputs(pins...) }

func (m machine) openOutputs(pins ...int) (*Outputs, error) {
	requests := make([]lineRequest, len(pins))
	for i, pin := range pins {
		requests[i] = lineRequest{offset: pin, output: true}
	}
	set, err := m.claim("", requests)
	if err != nil {
		return nil, err
	}
	return &Outputs{set: set}, nil
}

// Outputs are lines that are driven together, such as an LCD's.
type Outputs struct {
	set lineSet
}

// Out sets the first line from bit 0, and so on. Spare bits are ignored.
func (o *Outputs) Out(levels byte) error { return o.set.drive(uint64(levels)) }

// shortestSleep is roughly the overhead of a sleep. Shorter waits use a busy loop.
const shortestSleep = 10 * time.Microsecond

// Pause waits for d or a little more. It is for delays of microseconds, for which
// [time.Sleep] would take a millisecond.
func (*Outputs) Pause(d time.Duration) {
	for end := time.Now().Add(d); d > 0; d = time.Until(end) {
		if d > shortestSleep {
			nanosleep(d)
		}
	}
}

// Close releases the lines.
func (o *Outputs) Close() error { return o.set.Close() }
