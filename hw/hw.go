// Package hw names the three things that the box is built from: a character
// display, buttons and a buzzer. Drivers live in the packages below it, and
// know nothing of games.
package hw

import "time"

// Display is a character display. One goroutine uses it at a time.
type Display interface {
	// Size reports how many cells the display has.
	Size() (columns, rows int)
	// Show makes the display look like the frame. After an error, the next
	// call starts the display afresh.
	Show(Frame) error
	// Halt blanks the display and switches its light off.
	Halt() error
}

// Healer is a [Display] that noise can garble without any error, so that its
// contents must be sent again every few seconds.
type Healer interface {
	// Heal does the next short step of sending everything again, and reports
	// whether that was the last. Frames may be shown between steps. A picture
	// that is right does not change. After an error, call Show.
	Heal() (done bool, err error)
}

// Frame is all that a display shows.
type Frame struct {
	// Rows hold one rune a cell, as [Cells] gives them. What is missing is
	// blank, and what does not fit is cut.
	Rows      []string
	Backlight bool
}

// Glyph is a picture for one cell: eight rows from the top, each with five
// dots in its low bits, the leftmost highest.
type Glyph [8]byte

// Font gives pictures to runes that a display's own character set lacks.
type Font map[rune]Glyph

// Buttons reports what happens to a set of named contacts.
type Buttons interface {
	// Events gives the events in order, and is closed by Halt.
	Events() <-chan Event
	// Halt stops watching the contacts.
	Halt() error
}

// Event is one thing that a contact did, with the bounce taken out.
type Event struct {
	Name   string
	Action Action
	// At is when the contact first moved, or when a hold or repeat fell due.
	At time.Time
}

// Action is what a contact did.
type Action int

// Each closing of a contact gives Down, then Up. Between the two come either
// one Tap, with any Repeats after it, or one Hold. A switch gives nothing
// between them.
const (
	Down Action = iota + 1
	Tap
	Repeat
	Hold
	Up

	// Lost says that a part can no longer be reached. No Up follows for a contact that was down.
	Lost
	// Found ends a loss. A contact is closed if its last event since the last Lost
	// was a Down. Such events give only its position, and not when it moved.
	Found
)

// SwitchState is the position of a switch.
type SwitchState struct {
	Name   string
	Closed bool
}

// Buzzer makes one tone at a time. One goroutine uses it at a time.
type Buzzer interface {
	// Tone sounds a pitch until the next call, and 0 is silence. A buzzer
	// with a pitch of its own takes any other value as "on".
	Tone(hertz int) error
	// Halt leaves the buzzer silent.
	Halt() error
}
