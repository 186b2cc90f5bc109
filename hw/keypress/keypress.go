// Package keypress times a pressed key: it distinguishes a tap from a hold, and
// generates repeats. Wired keys and keyboards share it, so that they feel the same.
package keypress

import (
	"time"

	"souschef/hw"
)

const (
	holdAfter = 600 * time.Millisecond

	repeatAfter   = 400 * time.Millisecond
	slowestRepeat = 160 * time.Millisecond
	fastestRepeat = 50 * time.Millisecond
	repeatSpeedUp = 10 * time.Millisecond
)

// Kind says what a key reports between its Down and its Up.
type Kind int

const (
	// Plain reports a Tap as soon as it is pressed.
	Plain Kind = iota
	// Repeating is like Plain, and then reports Repeats, ever faster, while it is held.
	Repeating
	// Holdable reports a Hold once it has been down for 600 ms, or else a Tap when it
	// is released.
	Holdable
	// Switch reports only Down and Up.
	Switch
)

// Timer tracks one press at a time. It reads no clock: the caller passes the time in.
type Timer struct {
	// Emit is called with each event.
	Emit func(hw.Event)

	name      string
	kind      Kind
	down      bool
	due       time.Time // when a Hold or Repeat falls due; zero if none will
	repeatGap time.Duration
}

// Down reports whether a key is pressed.
func (t *Timer) Down() bool { return t.down }

// Due returns when Advance must next be called, or the zero time if nothing is pending.
func (t *Timer) Due() time.Time { return t.due }

// Press begins a press, and releases any earlier one.
func (t *Timer) Press(name string, kind Kind, at time.Time) {
	t.Release(at)
	t.name, t.kind, t.down = name, kind, true
	t.report(hw.Down, at)
	switch kind {
	case Plain:
		t.report(hw.Tap, at)
	case Repeating:
		t.report(hw.Tap, at)
		t.due, t.repeatGap = at.Add(repeatAfter), slowestRepeat
	case Holdable:
		t.due = at.Add(holdAfter)
	case Switch:
	}
}

// Release ends the press, if there is one.
func (t *Timer) Release(at time.Time) {
	if t.kind == Holdable && !t.due.IsZero() {
		t.report(hw.Tap, at)
	}
	t.Cancel(at)
}

// Cancel ends the press without a Tap. It is for a key that the player did not release,
// such as one on a keyboard that was unplugged.
func (t *Timer) Cancel(at time.Time) {
	if t.down {
		t.down, t.due = false, time.Time{}
		t.report(hw.Up, at)
	}
}

// Advance reports a Hold or Repeat that has fallen due.
func (t *Timer) Advance(now time.Time) {
	switch {
	case t.due.IsZero() || t.due.After(now):
	case t.kind == Holdable:
		t.report(hw.Hold, t.due)
		t.due = time.Time{}
	default:
		t.report(hw.Repeat, t.due)
		// Counting from now means that a stall is not followed by a burst.
		t.due = now.Add(t.repeatGap)
		t.repeatGap = max(t.repeatGap-repeatSpeedUp, fastestRepeat)
	}
}

func (t *Timer) report(action hw.Action, at time.Time) {
	t.Emit(hw.Event{Name: t.name, Action: action, At: at})
}
