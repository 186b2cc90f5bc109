package lcd

import (
	"strings"

	"souschef/hw"
)

// Font holds the glyphs that belong to no game. A display can show eight glyphs
// at once. Each is keyed by a rune that looks like it in a terminal.
var Font = hw.Font{
	Ellipsis: {0, 0, 0, 0, 0, 0, 0b10101, 0},
	'★':      {0b00100, 0b00100, 0b11111, 0b01110, 0b01110, 0b10001, 0, 0},
	'✓':      {0, 0b00001, 0b00011, 0b10110, 0b11100, 0b01000, 0, 0},

	'▏': leftColumns(1),
	'▍': leftColumns(2),
	'▌': leftColumns(3),
	'▊': leftColumns(4),

	'▁': bottomRows(1),
	'▂': bottomRows(2),
	'▃': bottomRows(4),
	'▅': bottomRows(5),
	'▆': bottomRows(6),
	'▇': bottomRows(7),

	'▀': {0b11111, 0b11111, 0b11111, 0, 0, 0, 0, 0},
	'▄': {0, 0, 0, 0, 0, 0b11111, 0b11111, 0b11111},
	'═': {0b11111, 0b11111, 0, 0, 0, 0, 0b11111, 0b11111},
	'▪': {0, 0, 0b01110, 0b01110, 0b01110, 0, 0, 0},
}

const cellDots = 5

// leftColumns returns a glyph with the n leftmost columns of dots lit.
func leftColumns(n int) hw.Glyph {
	var glyph hw.Glyph
	for row := range glyph {
		glyph[row] = 0b11111 << (cellDots - n) & 0b11111
	}
	return glyph
}

// bottomRows returns a glyph with the n lowest rows of dots lit.
func bottomRows(n int) hw.Glyph {
	var glyph hw.Glyph
	for row := range n {
		glyph[len(glyph)-1-row] = 0b11111
	}
	return glyph
}

// Level draws part/whole, which must be more than 0, as a bar within one cell. It uses only six
// heights, which leaves two of the display's glyphs for other things.
func Level(part, whole int64) string {
	heights := [...]string{"▁", "▂", "▃", "▅", "▆", "▇"}
	return heights[min((part-1)*int64(len(heights))/whole, int64(len(heights)-1))]
}

// Bar draws part/whole as a horizontal bar that is cells wide when full. It rounds up to the next
// dot, so it is empty only when part is 0.
func Bar(part, whole int64, cells int) string {
	dots := int((part*int64(cells*cellDots) + whole - 1) / whole)
	return strings.Repeat("█", dots/cellDots) + [cellDots]string{"", "▏", "▍", "▌", "▊"}[dots%cellDots]
}

var bigDigits = map[rune][2]string{
	'0': {"█▀█", "█▄█"},
	'1': {"▀█ ", "▄█▄"},
	'2': {"══█", "█▄▄"},
	'3': {"▀═█", "▄▄█"},
	'4': {"█▄█", "  █"},
	'5': {"█══", "▄▄█"},
	'6': {"█══", "█▄█"},
	'7': {"▀▀█", "  █"},
	'8': {"█═█", "█▄█"},
	'9': {"█═█", "▄▄█"},
	':': {"▪", "▪"},
}

// Big draws digits and colons two rows high.
func Big(digits string) (top, bottom string) {
	previous := ':'
	for _, digit := range digits {
		if previous != ':' && digit != ':' {
			top, bottom = top+" ", bottom+" "
		}
		top, bottom, previous = top+bigDigits[digit][0], bottom+bigDigits[digit][1], digit
	}
	return top, bottom
}
