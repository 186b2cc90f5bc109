package panel

import (
	"unicode/utf8"

	"souschef/hw"
)

// The keys that only a keyboard has, besides its characters.
const (
	Up     Key = "arrow-up"
	Down   Key = "arrow-down"
	Escape Key = "escape"
)

// CharacterKey gives the key that types a letter or a sign.
func CharacterKey(character rune) Key { return Key(character) }

// DigitKey gives the optional key that types a digit.
func DigitKey(digit int) Key { return Keys[len(Keys)-10+(digit+9)%10] }

// character gives what a keyboard's key types. Its digits are the optional keys.
func (k Key) character() (character rune, ok bool) {
	character, size := utf8.DecodeRuneInString(string(k))
	return character, size > 0 && size == len(k)
}

// Button gives the one of [Keys] that a key stands for on most screens, or "" if there is none.
func (k Key) Button() Key {
	switch k {
	case Up, CharacterKey('-'):
		return Minus
	case Down:
		return Plus
	case Escape:
		return Back
	}
	if _, types := k.character(); types {
		return ""
	}
	return k
}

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
	interpret(Key) Key
}

// interpret gives the key that an event presses on the top screen, or "" for none.
func (p *Panel) interpret(event hw.Event) Key {
	key := Key(event.Name)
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
func (*numberScreen) interpret(key Key) Key {
	switch key {
	case Up:
		return Plus
	case Down:
		return Minus
	}
	return key.Button()
}
