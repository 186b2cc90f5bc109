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

	'▏': columns(1),
	'▍': columns(2),
	'▌': columns(3),
	'▊': columns(4),

	'▁': rows(1),
	'▂': rows(2),
	'▃': rows(4),
	'▅': rows(5),
	'▆': rows(6),
	'▇': rows(7),

	'▀': {0b11111, 0b11111, 0b11111, 0, 0, 0, 0, 0},
	'▄': {0, 0, 0, 0, 0, 0b11111, 0b11111, 0b11111},
	'═': {0b11111, 0b11111, 0, 0, 0, 0, 0b11111, 0b11111},
	'▪': {0, 0, 0b01110, 0b01110, 0b01110, 0, 0, 0},
}

const cellDots = 5

// columns lights so many columns of dots, from the left.
func columns(n int) hw.Glyph {
	var glyph hw.Glyph
	for row := range glyph {
		glyph[row] = 0b11111 << (cellDots - n) & 0b11111
	}
	return glyph
}

// rows lights so many rows of dots, from the bottom.
func rows(n int) hw.Glyph {
	var glyph hw.Glyph
	for row := range n {
		glyph[len(glyph)-1-row] = 0b11111
	}
	return glyph
}

// Level draws a part, more than nothing, as the height of one cell. Its six
// heights leave a display two glyphs for other things.
func Level(part, whole int64) string {
	heights := [...]string{"▁", "▂", "▃", "▅", "▆", "▇"}
	return heights[min((part-1)*int64(len(heights))/whole, int64(len(heights)-1))]
}

// Bar draws part of a whole across so many cells, to the dot. It is empty only
// when the part is nothing.
func Bar(part, whole int64, cells int) string {
	dots := int((part*int64(cells*cellDots) + whole - 1) / whole)
	return strings.Repeat("█", dots/cellDots) + [cellDots]string{"", "▏", "▍", "▌", "▊"}[dots%cellDots]
}

var bigFigures = map[rune][2]string{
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
func Big(figures string) (top, bottom string) {
	previous := ':'
	for _, figure := range figures {
		if previous != ':' && figure != ':' {
			top, bottom = top+" ", bottom+" "
		}
		top, bottom, previous = top+bigFigures[figure][0], bottom+bigFigures[figure][1], figure
	}
	return top, bottom
}
