package console

import (
	"strings"

	"souschef/device/text/tty"
)

// cut splits text after as much as fits, and says how many cells that takes.
func cut(text string, room int) (head, rest string, used int) {
	for i, r := range text {
		cells := tty.RuneCells(r)
		if used+cells > room {
			return text[:i], text[i:], used
		}
		used += cells
	}
	return text, "", used
}

// wrap makes each text printable, and breaks it into pieces that fit.
func wrap(texts []string, room int) []string {
	// With less room, a wide character would never be placed.
	room = max(room, 2)
	var pieces []string
	for _, text := range texts {
		for rest := tty.Printable(text); rest != ""; {
			var piece string
			piece, rest, _ = cut(rest, room)
			pieces = append(pieces, piece)
		}
	}
	return pieces
}

// centre pads text, whose runes take one cell each, to a width.
func centre(text string, cells int) string {
	spare := cells - len([]rune(text))
	return strings.Repeat(" ", spare/2) + text + strings.Repeat(" ", spare-spare/2)
}
