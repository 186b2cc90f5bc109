// Package gpio drives what is wired to plain pins: keys and switches, which it
// debounces, and a buzzer. It is handed its pins and never opens one, so the
// same code runs on a board and on emulated pins.
package gpio

import (
	"time"

	"periph.io/x/conn/v3/gpio"

	"souschef/hw/keypress"
)

// Lines is a set of input lines that keeps their edges, in order, until they are taken.
type Lines interface {
	// NextEdge gives the oldest edge, even after the deadline. With none, it
	// waits until then, or for ever if that is the zero time, and fails with
	// [os.ErrDeadlineExceeded].
	NextEdge(deadline time.Time) (Edge, error)
	// Levels has a bit set for each line that is high. Bit 0 is the first line
	// of the set, whatever its number.
	Levels() (uint64, error)
	// Close releases the lines, and ends a wait that is under way.
	Close() error
}

// Edge is a change of one line's level.
type Edge struct {
	Line   int
	Rising bool
	// At is when the line moved, which on a busy machine is well before it is taken.
	At time.Time
}

// Output is a line that can be driven.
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
	Plain = Kind(keypress.Plain)
	// Repeating is like Plain, then gives Repeats, ever faster, while held.
	Repeating = Kind(keypress.Repeating)
	// Holdable gives a Hold once it has been closed for 600 ms, or else a Tap
	// when it opens.
	Holdable = Kind(keypress.Holdable)
	// Switch gives only Down and Up. Unlike a key, one that is closed at
	// the start gives its Down at once.
	Switch = Kind(keypress.Switch)
)
