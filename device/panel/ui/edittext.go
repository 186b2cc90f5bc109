package ui

import (
	"slices"
	"strings"
	"unicode"

	"souschef/device/panel/lcd"
	"souschef/device/text"
	"souschef/game"
	"souschef/hw"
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
	list := &suggestions{Screen: menu}
	list.spell = func() Screen {
		start = ""
		steps.Screen = spell(func() { steps.Screen = list })
		return steps.Screen
	}
	menu.Cursor, menu.Items = cursor, Fixed(append(items, Item{e.words.Say("spell-it"), func() { list.spell() }})...)
	steps.Screen = list
	return steps
}

// suggestions is a menu of texts, on which a typed letter starts spelling a new one.
type suggestions struct {
	Screen
	// spell puts an empty spelling screen in the menu's place.
	spell func() Screen
}

func (s *suggestions) Unwrap() Screen { return s.Screen }

func (s *suggestions) interpret(key hw.Key) hw.Key {
	if character, _ := key.Character(); key.Button() == "" && unicode.IsLetter(character) {
		return key
	}
	return key.Button()
}

func (s *suggestions) Press(key hw.Key) {
	if _, typed := key.Character(); typed {
		s.spell().Press(key)
		return
	}
	s.Screen.Press(key)
}

// spellScreen writes a text with four keys, or with a keyboard. The first letter replaces the text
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
	written = written[max(len(written)+lcd.Width(dial)-s.console.Size().Columns, 0):]
	return lcd.Page{question, string(written) + dial, "", s.words.Say("spell-keys")}
}

func (s *spellScreen) interpret(key hw.Key) hw.Key {
	if _, typed := key.Character(); typed || key == hw.KeyEscape {
		return key
	}
	return key.Button()
}

func (s *spellScreen) Press(key hw.Key) {
	character, typed := key.Character()
	digit, isDigit := key.Digit()
	switch {
	case typed:
		s.write(character)
	case isDigit:
		s.write('0' + rune(digit))
	case key == hw.KeyOK && s.at > 0:
		s.write(s.letter())
	case key == hw.KeyOK:
		s.commit()
	case key == hw.KeyBack && s.touched && len(s.letters) > 0:
		s.letters, s.at = s.letters[:len(s.letters)-1], 0
	case key == hw.KeyBack, key == hw.KeyEscape:
		s.on.cancel()
	default:
		s.at = key.Cycle(s.at, len(wheel))
	}
}

// letter returns what the wheel shows, as a capital at the start.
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
		s.console.Refuse(s.words.Say("spell-full", "count", s.field.Max))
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
		s.console.Refuse(s.words.Say("spell-empty"))
	}
}

func (s *spellScreen) Help() []string {
	return []string{s.words.Help(s.args, s.path...), s.words.Say("keys.spell")}
}
