package chart

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"souschef/device/text"
)

// MostBars is how many bars are shown.
const MostBars = 40

const barHeight = 12

// Bars compares counts, one bar under another.
type Bars struct {
	Title, Note string
	// Heading says what the bars are of.
	Heading string
	// Solid names what is counted. Hollow, if set, names a second count that is stacked on it.
	Solid, Hollow string
	// More names further columns, which only the table has.
	More []string
	Bars []Bar
}

// Bar is one row of [Bars].
type Bar struct {
	Name          string
	Solid, Hollow int
	More          []string
}

// Figure draws the first bars, in the order given.
func (b Bars) Figure(words text.Printer) Figure {
	f := newFigure(words, b.Title, b.Note, slices.Concat([]string{b.Heading}, b.pair(b.Solid, b.Hollow), b.More)...)
	bars := b.Bars[:min(len(b.Bars), MostBars)]
	f.noteTruncated(words, len(bars), len(b.Bars))

	d := Drawing{Width: width}
	if b.Hollow != "" {
		d.key("hollow", d.key("solid", 0, b.Solid), b.Hollow)
		d.Height = row + gap
	}
	x := scale{start: 1, end: width - 1}
	for _, bar := range bars {
		x.high = max(x.high, bar.Solid+bar.Hollow)
	}
	for _, bar := range bars {
		counts := b.pair(strconv.Itoa(bar.Solid), strconv.Itoa(bar.Hollow))
		f.Table.Rows = append(f.Table.Rows, slices.Concat([]string{text.Plain(bar.Name)}, counts, bar.More))
		d.bar(bar, x, counts)
	}
	f.Drawing = d
	return f
}

// pair leaves out the second of two cells where there is no second count.
func (b Bars) pair(solid, hollow string) []string {
	if b.Hollow == "" {
		return []string{solid}
	}
	return []string{solid, hollow}
}

func (d *Drawing) bar(bar Bar, x scale, counts []string) {
	figures := strings.Join(counts, " : ")
	d.label("start", 0, d.Height, fitName(bar.Name, width-measure(figures)-gap))
	d.label("end strong", width, d.Height, figures)
	top, joint := d.Height+row, x.at(max(bar.Solid, 0))
	d.box("solid", x.start, top, joint-x.start, barHeight)
	d.box("hollow", joint, top, max(x.at(bar.Solid+bar.Hollow)-joint, 0), barHeight)
	d.Height = top + barHeight + gap
}

// Ranked gives what was counted, the most frequent first, and by name where they tie.
func Ranked(counts map[string]int) []string {
	return slices.SortedFunc(maps.Keys(counts), func(a, b string) int {
		return cmp.Or(cmp.Compare(counts[b], counts[a]), cmp.Compare(a, b))
	})
}
