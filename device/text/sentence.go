package text

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"souschef/game"
)

// Sentence is like [Printer.Notice], but capitalises the first letter, unless that
// belongs to text that a player typed, such as a name.
func (p Printer) Sentence(n game.Notice) string {
	line := p.Notice(n)
	first, size := utf8.DecodeRuneInString(line)
	if !unicode.IsLower(first) || beginsWithTypedText(line, n) {
		return line
	}
	return string(unicode.ToTitle(first)) + line[size:]
}

// beginsWithTypedText reports whether a line begins with a name or a string from an
// argument, or from the notices nested in it.
func beginsWithTypedText(line string, argument any) bool {
	switch a := argument.(type) {
	case game.Name:
		return a != "" && strings.HasPrefix(line, string(a))
	case string:
		return beginsWithTypedText(line, game.Name(a))
	case []game.Notice:
		return slices.ContainsFunc(a, func(n game.Notice) bool { return beginsWithTypedText(line, n) })
	case game.Notice:
		for _, inner := range a.Args {
			if beginsWithTypedText(line, inner) {
				return true
			}
		}
	}
	return false
}
