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
	// row is the height of a line of text, and baseline is where it stands in it.
	row, baseline = 18, 13
	gap           = 4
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

// Label is a line of text. Its class says which end is at X.
type Label struct {
	Class string
	X, Y  int
	Text  string
}

func (d *Drawing) box(class string, x, y, w, h int) {
	d.Boxes = append(d.Boxes, Box{class, x, y, w, h})
}

func (d *Drawing) rule(class string, x1, y1, x2, y2 int) {
	d.Paths = append(d.Paths, Path{class, fmt.Sprintf("M%d %dL%d %d", x1, y1, x2, y2)})
}

// label writes in the row that begins at top.
func (d *Drawing) label(class string, x, top int, s string) {
	d.Labels = append(d.Labels, Label{class, x, top + baseline, s})
}

// key explains a class of box, and gives where the next key may begin.
func (d *Drawing) key(class string, x int, name string) int {
	const swatch = 12
	d.box(class, x+1, (row-swatch)/2, swatch, swatch)
	x += swatch + 2*gap
	d.label("start", x, 0, fit(name, width-x))
	return x + measure(name) + 2*gap
}

// scale maps the values from low to high onto the places from start to end.
type scale struct{ low, high, start, end int }

func (s scale) at(value int) int {
	// In floating point, since milliseconds times pixels can overflow on a 32-bit box.
	return s.start + int(float64(value-s.low)*float64(s.end-s.start)/float64(max(s.high-s.low, 1)))
}

// advance guesses a character's width, generously: the box knows no phone's fonts.
func advance(r rune) int {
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

func measure(s string) (total int) {
	for _, r := range s {
		total += advance(r)
	}
	return total
}

// fit cuts text short, since SVG does not wrap it. The table has all of it.
func fit(s string, room int) string {
	if s = text.Plain(s); measure(s) <= room {
		return s
	}
	return head(s, room-advance('…')) + "…"
}

// fitName is fit that keeps the end too, which is where long names often differ.
func fitName(s string, room int) string {
	const kept = 5
	letters := []rune(text.Plain(s))
	if measure(string(letters)) <= room || len(letters) <= kept {
		return fit(s, room)
	}
	end := "…" + string(letters[len(letters)-kept:])
	return head(string(letters), room-measure(end)) + end
}

// head gives as much of the start of s as there is room for.
func head(s string, room int) string {
	for i, r := range s {
		if room -= advance(r); room < 0 {
			return s[:i]
		}
	}
	return s
}
