package chart

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"souschef/device/text"
)

// MaxBars is the most bars that a chart shows.
const MaxBars = 40

const barHeight = 12

// Bars compares counts, one bar under another.
type Bars struct {
	Title, Note string
	// Heading is the header of the table's first column, which has the bars' names.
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
	f := newFigure(words, b.Title, b.Note, slices.Concat([]string{b.Heading}, b.countCells(b.Solid, b.Hollow), b.More)...)
	bars := b.Bars[:min(len(b.Bars), MaxBars)]
	f.noteTruncated(words, len(bars), len(b.Bars))

	d := Drawing{Width: width}
	if b.Hollow != "" {
		d.legend("hollow", d.legend("solid", 0, b.Solid), b.Hollow)
		d.Height = rowHeight + gap
	}
	x := scale{start: 1, end: width - 1}
	for _, bar := range bars {
		x.high = max(x.high, bar.Solid+bar.Hollow)
	}
	for _, bar := range bars {
		counts := b.countCells(strconv.Itoa(bar.Solid), strconv.Itoa(bar.Hollow))
		f.Table.Rows = append(f.Table.Rows, slices.Concat([]string{text.Plain(bar.Name)}, counts, bar.More))
		d.bar(bar, x, counts)
	}
	f.Drawing = d
	return f
}

// countCells returns both cells, or only the first if the chart has no second count.
func (b Bars) countCells(solid, hollow string) []string {
	if b.Hollow == "" {
		return []string{solid}
	}
	return []string{solid, hollow}
}

func (d *Drawing) bar(bar Bar, x scale, counts []string) {
	figures := strings.Join(counts, " : ")
	d.label("start", 0, d.Height, truncateMiddle(bar.Name, width-textWidth(figures)-gap))
	d.label("end strong", width, d.Height, figures)
	top, joint := d.Height+rowHeight, x.at(max(bar.Solid, 0))
	d.box("solid", x.start, top, joint-x.start, barHeight)
	d.box("hollow", joint, top, max(x.at(bar.Solid+bar.Hollow)-joint, 0), barHeight)
	d.Height = top + barHeight + gap
}

// Ranked returns the keys from the highest count to the lowest, with ties in order of name.
func Ranked(counts map[string]int) []string {
	return slices.SortedFunc(maps.Keys(counts), func(a, b string) int {
		return cmp.Or(cmp.Compare(counts[b], counts[a]), cmp.Compare(a, b))
	})
}
