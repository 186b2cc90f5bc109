package text

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"souschef/game"
)

// Sentence is [Printer.Notice] for the start of a line. It begins with a capital,
// unless it begins with the players' own text.
func (p Printer) Sentence(n game.Notice) string {
	line := p.Notice(n)
	first, size := utf8.DecodeRuneInString(line)
	if !unicode.IsLower(first) || beginsWithOwnText(line, n) {
		return line
	}
	return string(unicode.ToTitle(first)) + line[size:]
}

func beginsWithOwnText(line string, argument any) bool {
	switch a := argument.(type) {
	case game.Name:
		return a != "" && strings.HasPrefix(line, string(a))
	case string:
		return beginsWithOwnText(line, game.Name(a))
	case []game.Notice:
		return slices.ContainsFunc(a, func(n game.Notice) bool { return beginsWithOwnText(line, n) })
	case game.Notice:
		for _, inner := range a.Args {
			if beginsWithOwnText(line, inner) {
				return true
			}
		}
	}
	return false
}
