package chart

import (
	"fmt"
	"strings"
	"unicode"

	"souschef/device/text"
)

const (
	// width is that of a card on a narrow phone, so that a unit is a pixel there.
	width = 308
	// rowHeight is the height of a line of text, and baseline is the text's offset within it.
	rowHeight, baseline = 18, 13
	gap                 = 4
)

// Drawing is the inside of an SVG element, from back to front.
type Drawing struct {
	Width, Height int
	Boxes         []Box
	Paths         []Path
	Labels        []Label
}

// Box is a rectangle.
type Box struct {
	Class               string
	X, Y, Width, Height int
}

// Path is a line, in SVG's notation.
type Path struct{ Class, Data string }

// Label is a line of text. Its class sets the text-anchor: start, middle or end.
type Label struct {
	Class string
	X, Y  int
	Text  string
}

func (d *Drawing) box(class string, x, y, w, h int) {
	d.Boxes = append(d.Boxes, Box{class, x, y, w, h})
}

func (d *Drawing) line(class string, x1, y1, x2, y2 int) {
	d.Paths = append(d.Paths, Path{class, fmt.Sprintf("M%d %dL%d %d", x1, y1, x2, y2)})
}

// label adds text to the row whose upper edge is at top.
func (d *Drawing) label(class string, x, top int, s string) {
	d.Labels = append(d.Labels, Label{class, x, top + baseline, s})
}

// legend adds a legend entry for a class of box, and returns the x at which the next may begin.
func (d *Drawing) legend(class string, x int, name string) int {
	const swatch = 12
	d.box(class, x+1, (rowHeight-swatch)/2, swatch, swatch)
	x += swatch + 2*gap
	d.label("start", x, 0, truncate(name, width-x))
	return x + textWidth(name) + 2*gap
}

// scale maps the values from low to high onto the coordinates from start to end.
type scale struct{ low, high, start, end int }

func (s scale) at(value int) int {
	// Use floating point, since milliseconds times pixels can overflow a 32-bit int.
	return s.start + int(float64(value-s.low)*float64(s.end-s.start)/float64(max(s.high-s.low, 1)))
}

// runeWidth estimates a character's width on the high side, since the phone's font is unknown.
func runeWidth(r rune) int {
	switch {
	case r > unicode.MaxLatin1 || strings.ContainsRune("MWmw@%", r):
		return 13
	case unicode.IsUpper(r):
		return 10
	case strings.ContainsRune(" ijltfr.,:'", r):
		return 5
	}
	return 8
}

func textWidth(s string) (total int) {
	for _, r := range s {
		total += runeWidth(r)
	}
	return total
}

// truncate shortens text to fit a width, since SVG does not wrap it. The table has the full text.
func truncate(s string, room int) string {
	if s = text.Plain(s); textWidth(s) <= room {
		return s
	}
	return prefixWithin(s, room-runeWidth('…')) + "…"
}

// truncateMiddle is like truncate, but keeps the end too, where long names often differ.
func truncateMiddle(s string, room int) string {
	const kept = 5
	letters := []rune(text.Plain(s))
	if textWidth(string(letters)) <= room || len(letters) <= kept {
		return truncate(s, room)
	}
	end := "…" + string(letters[len(letters)-kept:])
	return prefixWithin(string(letters), room-textWidth(end)) + end
}

// prefixWithin returns the longest prefix of s that fits a width.
func prefixWithin(s string, room int) string {
	for i, r := range s {
		if room -= runeWidth(r); room < 0 {
			return s[:i]
		}
	}
	return s
}
