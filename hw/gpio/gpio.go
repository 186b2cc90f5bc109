// Package gpio drives what hangs on plain pins: keys and switches, whose bounce
// it takes out, and a buzzer. It is handed its pins and never opens one, so the
// same code runs on a board and on emulated pins.
package gpio

import (
	"time"

	"periph.io/x/conn/v3/gpio"
)

// Lines is a set of input lines that reports their edges in order. A LineSet
// of periph's gpioioctl package is one.
type Lines interface {
	// WaitForEdge gives the next edge and the number of its line. When the
	// timeout passes, or Halt is called, the error is os.ErrDeadlineExceeded.
	WaitForEdge(timeout time.Duration) (line int, edge gpio.Edge, err error)
	// Read gives the levels of the lines that the mask picks, or of all for a
	// mask of 0. Bit 0 is the first line of the set, whatever its number.
	Read(mask gpio.GPIOValue) (gpio.GPIOValue, error)
	// Halt ends a wait that is under way.
	Halt() error
	// Close gives the lines up.
	Close() error
}

// Output is a line that can be driven. It has no way to be read, because
// reading one of periph's outputs turns it into an input.
type Output interface {
	Out(gpio.Level) error
}

// Input describes one contact. Apart from its name and line, the zero value is
// a plain key wired to ground.
type Input struct {
	// Name is what its events are called.
	Name string
	// Line is its number on the GPIO chip.
	Line int
	// ActiveHigh is set for a contact wired to 3.3 V.
	ActiveHigh bool
	Kind       Kind
}

// Kind says what a contact reports between its Down and its Up.
type Kind int

const (
	// Plain gives a Tap as soon as it closes.
	Plain Kind = iota
	// Repeating is like Plain, then gives Repeats, ever faster, while held.
	Repeating
	// Holdable gives a Hold once it has been closed for 600 ms, or else a Tap
	// when it opens.
	Holdable
	// Switch gives nothing between them. Unlike a key, one that is closed at
	// the start gives its Down at once.
	Switch
)
