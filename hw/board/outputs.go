package board

import (
	"time"

	periph "periph.io/x/conn/v3/gpio"

	"souschef/hw/gpio"
)

// Output claims a line as an output, which starts low.
func (c *Chip) Output(line int) (*Output, error) { return c.OutputAt(line, periph.Low) }

// OutputAt claims a line as an output that has the level from the first instant.
func (c *Chip) OutputAt(line int, level periph.Level) (*Output, error) {
	set, err := c.claim([]lineRequest{{offset: line, output: true, high: level == periph.High}})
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
		return o.set.Out(1, 1)
	}
	return o.set.Out(0, 1)
}

// Close gives the line up.
func (o *Output) Close() error { return o.set.Close() }

// Outputs claims up to eight lines as outputs, which start low.
func (c *Chip) Outputs(lines ...int) (*Outputs, error) {
	requests := make([]lineRequest, len(lines))
	for i, line := range lines {
		requests[i] = lineRequest{offset: line, output: true}
	}
	set, err := c.claim(requests)
	if err != nil {
		return nil, err
	}
	return &Outputs{set: set, all: 1<<len(lines) - 1}, nil
}

// Outputs are lines that are driven together, such as an LCD's.
type Outputs struct {
	set lineSet
	all periph.GPIOValue
}

// Out drives the first line by bit 0, and so on. Spare bits are ignored.
func (o *Outputs) Out(levels byte) error { return o.set.Out(periph.GPIOValue(levels)&o.all, o.all) }

// shortestSleep is about what it costs to ask the kernel for one.
const shortestSleep = 10 * time.Microsecond

// Pause waits for d or a little more, where [time.Sleep] would take a millisecond.
func (*Outputs) Pause(d time.Duration) {
	for end := time.Now().Add(d); d > 0; d = time.Until(end) {
		if d > shortestSleep {
			nap(d)
		}
	}
}

// Close gives the lines up.
func (o *Outputs) Close() error { return o.set.Close() }
