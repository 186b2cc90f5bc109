// Package hw defines the interfaces of the box's hardware: a character display, buttons
// and a buzzer. It also names the keys. The drivers are in the packages below it, and
// know nothing of games.
package hw

import "time"

// Display is a character display. One goroutine uses it at a time.
type Display interface {
	// Size reports how many cells the display has.
	Size() (columns, rows int)
	// Show makes the display look like the frame. After an error, the next call initialises
	// the display again.
	Show(Frame) error
	// Halt blanks the display and switches its light off.
	Halt() error
}

// Healer is a [Display] that noise can garble without any error, so that its
// contents must be sent again every few seconds.
type Healer interface {
	// Heal does the next short step of sending everything again, and reports whether that
	// was the last. Frames may be shown between steps. A picture that is already correct
	// does not change. After an error, call Show.
	Heal() (done bool, err error)
}

// Frame is everything that a display shows at one moment.
type Frame struct {
	// Rows hold one rune for each cell, as [Cells] returns them. Missing cells are blank,
	// and text that does not fit is cut off.
	Rows      []string
	Backlight bool
}

// Glyph is a picture for one cell: eight rows from the top, each with five dots in its
// low bits. The highest of those bits is the leftmost dot.
type Glyph [8]byte

// Font holds pictures for runes that a display's own character set lacks.
type Font map[rune]Glyph

// Buttons reports what happens to a set of named contacts.
type Buttons interface {
	// Events returns the channel that delivers the events in order. Halt closes it.
	Events() <-chan Event
	// Halt stops watching the contacts.
	Halt() error
}

// Event is one debounced action of a contact.
type Event struct {
	Name   string
	Action Action
	// At is when the contact first moved, or when a hold or repeat fell due.
	At time.Time
}

// Action is what a contact did.
type Action int

// Each closing of a contact reports Down, then Up. Between the two comes either one Tap,
// with any Repeats after it, or one Hold. A switch reports nothing between them.
const (
	Down Action = iota + 1
	Tap
	Repeat
	Hold
	Up

	// Lost says that a device can no longer be reached. No Up follows for a contact that was down.
	Lost
	// Found says that a lost device is back. A contact is closed if its last event since the
	// last Lost was a Down. Such events tell only its position, and not when it moved.
	Found
)

// SwitchState is the position of a switch.
type SwitchState struct {
	Name   string
	Closed bool
}

// Buzzer makes one tone at a time. One goroutine uses it at a time.
type Buzzer interface {
	// Tone sounds a pitch until the next call, and 0 is silence. A buzzer with a fixed pitch
	// treats any other value as "on".
	Tone(hertz int) error
	// Halt leaves the buzzer silent.
	Halt() error
}
