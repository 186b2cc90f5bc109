package hw

import "unicode/utf8"

// Key is one of the box's buttons, or a key that only a keyboard has.
type Key string

// The four keys that every box has.
const (
	KeyMinus Key = "minus"
	KeyPlus  Key = "plus"
	KeyBack  Key = "back"
	KeyOK    Key = "ok"
)

// Keys lists all that a box can have. The last ten are optional.
var Keys = []Key{KeyMinus, KeyPlus, KeyBack, KeyOK, "a1", "a2", "a3", "a4", "a5", "b1", "b2", "b3", "b4", "b5"}

// Position gives the place of an optional key, from 1 for a1 to 10 for b5.
func (k Key) Position() (position int, optional bool) {
	if len(k) != 2 || k == KeyOK {
		return 0, false
	}
	return int(k[0]-'a')*5 + int(k[1]-'0'), true
}

// Digit gives what an optional key types.
func (k Key) Digit() (digit int, ok bool) {
	position, optional := k.Position()
	return position % 10, optional
}

// Step gives -1 for minus, 1 for plus and 0 for any other key.
func (k Key) Step() int {
	switch k {
	case KeyMinus:
		return -1
	case KeyPlus:
		return 1
	}
	return 0
}

// Around moves an index by a key's step among so many places, and wraps at the ends.
func (k Key) Around(index, places int) int { return (index + k.Step() + places) % places }

// The keys that only a keyboard has, besides its characters.
const (
	KeyUp     Key = "arrow-up"
	KeyDown   Key = "arrow-down"
	KeyEscape Key = "escape"
)

// CharacterKey gives the key that types a letter or a sign.
func CharacterKey(character rune) Key { return Key(character) }

// DigitKey gives the optional key that types a digit.
func DigitKey(digit int) Key { return Keys[len(Keys)-10+(digit+9)%10] }

// Character gives what a keyboard's key types. Its digits are the optional keys.
func (k Key) Character() (character rune, ok bool) {
	character, size := utf8.DecodeRuneInString(string(k))
	return character, size > 0 && size == len(k)
}

// Button gives the one of [Keys] that a key stands for on most screens, or "" if there is none.
func (k Key) Button() Key {
	switch k {
	case KeyUp, CharacterKey('-'):
		return KeyMinus
	case KeyDown:
		return KeyPlus
	case KeyEscape:
		return KeyBack
	}
	if _, types := k.Character(); types {
		return ""
	}
	return k
}
