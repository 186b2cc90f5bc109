package console

import (
	"strings"

	"souschef/device/text/tty"
)

// splitAtWidth splits text after as much as fits in width cells, and also returns how many
// cells the head takes.
func splitAtWidth(text string, width int) (head, rest string, used int) {
	for i, r := range text {
		cells := tty.RuneCells(r)
		if used+cells > width {
			return text[:i], text[i:], used
		}
		used += cells
	}
	return text, "", used
}

// wrap makes each text printable, and breaks it into pieces that fit.
func wrap(texts []string, width int) []string {
	// In a narrower line, a wide character would never fit.
	width = max(width, 2)
	var pieces []string
	for _, text := range texts {
		for rest := tty.Printable(text); rest != ""; {
			var piece string
			piece, rest, _ = splitAtWidth(rest, width)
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
