package keypad

import (
	"slices"
	"unicode"

	"souschef/hw"
	"souschef/hw/keypad/evdev"
)

var (
	// commonKeys mean the same on every device. Num Lock is not among them, so it
	// does nothing, even on a pad that presses it around each digit.
	commonKeys = withDigits(map[evdev.Code]hw.Key{
		evdev.KeyEnter: hw.KeyOK, evdev.KeyKPEnter: hw.KeyOK,
		evdev.KeyBackspace: hw.KeyBack, evdev.KeyDelete: hw.KeyBack, evdev.KeyKPDot: hw.KeyBack, evdev.KeyKPComma: hw.KeyBack,
		evdev.KeyKPMinus: hw.KeyMinus, evdev.KeyMinus: hw.KeyMinus, evdev.KeyLeft: hw.KeyMinus,
		evdev.KeyKPPlus: hw.KeyPlus, evdev.KeyEqual: hw.KeyPlus, evdev.KeyRight: hw.KeyPlus,
		evdev.KeyUp: hw.KeyUp, evdev.KeyDown: hw.KeyDown, evdev.KeyEsc: hw.KeyEscape,
		evdev.KeyDot: hw.KeyBack, // the dot of a pad that sends the codes of the main keyboard
	})

	// With its own Num Lock off, a pad may send the navigation keys that are printed under its digits.
	cornerDigits = map[evdev.Code]int{evdev.KeyInsert: 0, evdev.KeyEnd: 1, evdev.KeyPageDown: 3, evdev.KeyHome: 7, evdev.KeyPageUp: 9}
	arrowDigits  = map[evdev.Code]int{evdev.KeyDown: 2, evdev.KeyLeft: 4, evdev.KeyRight: 6, evdev.KeyUp: 8}

	letters     = lettersByCode(map[evdev.Code]string{evdev.KeyQ: "qwertyuiop", evdev.KeyA: "asdfghjkl", evdev.KeyZ: "zxcvbnm"})
	punctuation = map[evdev.Code]rune{evdev.KeySpace: ' ', evdev.KeyMinus: '-', evdev.KeyApostrophe: '\'', evdev.KeyComma: ',', evdev.KeyDot: '.'}
)

func withDigits(keys map[evdev.Code]hw.Key) map[evdev.Code]hw.Key {
	for digit, codes := range [][2]evdev.Code{
		{evdev.Key0, evdev.KeyKP0},
		{evdev.Key1, evdev.KeyKP1},
		{evdev.Key2, evdev.KeyKP2},
		{evdev.Key3, evdev.KeyKP3},
		{evdev.Key4, evdev.KeyKP4},
		{evdev.Key5, evdev.KeyKP5},
		{evdev.Key6, evdev.KeyKP6},
		{evdev.Key7, evdev.KeyKP7},
		{evdev.Key8, evdev.KeyKP8},
		{evdev.Key9, evdev.KeyKP9},
	} {
		keys[codes[0]], keys[codes[1]] = hw.DigitKey(digit), hw.DigitKey(digit)
	}
	return keys
}

// lettersByCode maps codes to letters, given each row of letters and the code of its first.
func lettersByCode(byFirst map[evdev.Code]string) map[evdev.Code]rune {
	all := map[evdev.Code]rune{}
	for first, row := range byFirst {
		for i, letter := range row {
			all[first+evdev.Code(i)] = letter
		}
	}
	return all
}

// Buttons lists those of the box's keys that a device claims to have. It returns none
// for a device that is not a keyboard: a mouse, a power button or a television's remote.
func Buttons(device evdev.Device) []hw.Key {
	if device.Bus == evdev.BusCEC {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(hw.Keys), func(button hw.Key) bool {
		return !slices.ContainsFunc(device.Keys, func(code evdev.Code) bool { return commonKeys[code].Button() == button })
	})
}

// HasLetters reports whether a device claims to have letters, as most pads do too.
func HasLetters(device evdev.Device) bool { return slices.Contains(device.Keys, evdev.KeyQ) }

func hasDigits(device evdev.Device) bool {
	return slices.ContainsFunc(Buttons(device), func(key hw.Key) bool {
		_, optional := key.Position()
		return optional
	})
}

// layout says what one device's keys mean. A few keys differ between a pad and a full
// keyboard. Most pads claim to have every key, so the two can be told apart only by the
// keys that are pressed.
type layout struct {
	// pad is set once the device has sent one of cornerDigits, and full once it has sent a letter.
	pad, full bool
}

func layoutOf(device evdev.Device) layout {
	return layout{pad: hasDigits(device) && !HasLetters(device)}
}

// press returns the key that a code stands for, or "" if it has no meaning.
func (l *layout) press(code evdev.Code, shift bool) hw.Key {
	if letter, ok := letters[code]; ok {
		if l.pad, l.full = false, true; shift {
			letter = unicode.ToUpper(letter)
		}
		return hw.CharacterKey(letter)
	}
	if mark, ok := punctuation[code]; ok && l.full {
		return hw.CharacterKey(mark)
	}
	if digit, ok := cornerDigits[code]; ok && !l.full {
		l.pad = true
		return hw.DigitKey(digit)
	}
	if digit, ok := arrowDigits[code]; ok && l.pad {
		return hw.DigitKey(digit)
	}
	return commonKeys[code]
}
