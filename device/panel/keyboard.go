package panel

import (
	"souschef/hw"
)

// Wrapper is a [Screen] that passes its keys on to another.
type Wrapper interface {
	Unwrap() Screen
}

// Unwrap implements [Wrapper].
func (s *Steps) Unwrap() Screen { return s.Screen }

// keyboardScreen is a [Screen] with a use of its own for a keyboard's keys. No
// other is ever given a key that is not among [Keys].
type keyboardScreen interface {
	// interpret gives the key to press, or "" for none.
	interpret(hw.Key) hw.Key
}

// interpret gives the key that an event presses on the top screen, or "" for none.
func (p *Panel) interpret(event hw.Event) hw.Key {
	key := hw.Key(event.Name)
	for screen := p.top(); event.Action != hw.Hold; {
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

// interpret makes up mean more, whereas in a list it means the item before.
func (*numberScreen) interpret(key hw.Key) hw.Key {
	switch key {
	case hw.KeyUp:
		return hw.KeyPlus
	case hw.KeyDown:
		return hw.KeyMinus
	}
	return key.Button()
}
