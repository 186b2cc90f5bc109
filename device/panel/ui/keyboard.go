package ui

import (
	"souschef/hw"
)

// Wrapper is a [Screen] that passes its keys on to another.
type Wrapper interface {
	Unwrap() Screen
}

// keyboardScreen is a [Screen] that has its own use for a keyboard's keys. Other
// screens only get the keys in [hw.Keys].
type keyboardScreen interface {
	// interpret returns the key to press, or "" for none.
	interpret(hw.Key) hw.Key
}

// interpret returns the key that an event presses on the top screen, or "" for none.
func (c *Console) interpret(event hw.Event) hw.Key {
	key := hw.Key(event.Name)
	for screen := c.TopScreen(); event.Action != hw.Hold; {
		if s, ok := screen.(keyboardScreen); ok {
			return s.interpret(key)
		}
		wrapper, ok := screen.(Wrapper)
		if !ok {
			break
		}
		screen = wrapper.Unwrap()
	}
	return key.Button()
}
