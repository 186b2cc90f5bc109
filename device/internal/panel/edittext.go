package panel

import (
	"slices"
	"strings"
	"unicode"

	"souschef/device/internal/panel/lcd"
	"souschef/device/internal/text"
	"souschef/game"
)

// wheel holds the characters that minus and plus step through. The first ends the text.
var wheel = []rune("✓abcdefghijklmnopqrstuvwxyz-0123456789 ")

// text offers a field's suggestions first, if it has any.
func (e editor) text(path []string, field game.Field, value any, on callbacks) Screen {
	start, _ := value.(string)
	spell := func(cancel func()) Screen {
		return &spellScreen{editor: e, path: path, field: field, on: callbacks{on.accept, cancel}, letters: []rune(start)}
	}
	if len(field.Options) == 0 {
		return spell(on.cancel)
	}
	if start != "" && !slices.Contains(field.Options, start) {
		field.Options = append([]string{start}, field.Options...)
	}
	steps := &Steps{}
	items, cursor := e.optionItems(field, value, on)
	menu := e.menu(path, nil, on.cancel)
	menu.Cursor, menu.Items = cursor, Fixed(append(items, Item{e.words.Say("spell-it"), func() {
		start = ""
		steps.Screen = spell(func() { steps.Screen = menu })
	}})...)
	steps.Screen = menu
	return steps
}

// spellScreen writes a text with four keys. The first letter replaces the text
// that was proposed.
type spellScreen struct {
	editor
	path  []string
	field game.Field
	on    callbacks

	letters []rune
	touched bool
	at      int
}

func (s *spellScreen) Draw() lcd.Page {
	question, _, _ := s.prompt(s.path)
	written := []rune(text.Plain(string(s.letters)))
	if !s.touched && s.at > 0 {
		written = nil
	}
	dial := "[" + string(s.letter()) + "]"
	written = written[max(len(written)+lcd.Width(dial)-s.panel.size.Columns, 0):]
	return lcd.Page{question, string(written) + dial, "", s.words.Say("spell-keys")}
}

func (s *spellScreen) Press(key Key) {
	digit, isDigit := key.digit()
	switch {
	case isDigit:
		s.write('0' + rune(digit))
	case key == OK && s.at > 0:
		s.write(s.letter())
	case key == OK:
		s.commit()
	case key == Back && s.touched && len(s.letters) > 0:
		s.letters, s.at = s.letters[:len(s.letters)-1], 0
	case key == Back:
		s.on.cancel()
	default:
		s.at = key.Around(s.at, len(wheel))
	}
}

// letter gives what the wheel shows, as a capital at the start.
func (s *spellScreen) letter() rune {
	if !s.touched || len(s.letters) == 0 {
		return unicode.ToUpper(wheel[s.at])
	}
	return wheel[s.at]
}

func (s *spellScreen) write(letter rune) {
	if !s.touched {
		s.letters, s.touched = nil, true
	}
	if s.at = 0; len(s.letters) == s.field.Max {
		s.panel.Refuse(s.words.Say("spell-full", "count", s.field.Max))
		return
	}
	s.letters = append(s.letters, letter)
}

func (s *spellScreen) commit() {
	switch written := strings.TrimSpace(string(s.letters)); {
	case written != "":
		s.on.accept(written)
	case s.field.Optional:
		s.on.accept(nil)
	default:
		s.panel.Refuse(s.words.Say("spell-empty"))
	}
}
