// Package gpio drives the hardware that is wired to plain pins: keys and switches, which
// it debounces, and a buzzer. The caller opens the pins and passes them in, so the same
// code runs on a board and on emulated pins.
package gpio

import (
	"time"

	"periph.io/x/conn/v3/gpio"

	"souschef/hw/keypress"
)

// Lines is a set of input lines that queues their edges, in order, until they are read.
type Lines interface {
	// NextEdge returns the oldest queued edge, even if the deadline has passed. If there is
	// none, it waits until the deadline and then fails with [os.ErrDeadlineExceeded]. The
	// zero time means no deadline.
	NextEdge(deadline time.Time) (Edge, error)
	// Levels returns a mask with a bit set for each line that is high. Bit 0 is the first
	// line of the set, whatever its number.
	Levels() (uint64, error)
	// Close releases the lines, and unblocks a waiting NextEdge.
	Close() error
}

// Edge is a change of one line's level.
type Edge struct {
	Line   int
	Rising bool
	// At is when the line changed, which on a busy machine is well before the edge is read.
	At time.Time
}

// Output is a line that can be driven.
type Output interface {
	Out(gpio.Level) error
}

// Input describes one contact. With only a name and a line, it is a plain key wired to ground.
type Input struct {
	// Name is the name that its events carry.
	Name string
	// Line is its number on the GPIO chip.
	Line int
	// ActiveHigh is set for a contact wired to 3.3 V.
	ActiveHigh bool
	Kind       keypress.Kind
}
