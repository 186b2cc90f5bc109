package chart

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"souschef/device/text"
)

const (
	// maxPoints leaves room to write each point's value.
	maxPoints  = 12
	plotHeight = 90
)

// Line is a line chart of one value at each step, with an optional target.
type Line struct {
	Title, Note string
	// Heading says what the steps are. They are numbered from First.
	Heading string
	First   int
	Series
	// Target may be nil.
	Target *Target
	// Beneath are further series of the same length. Their values are written under the line where they change.
	Beneath []Series
}

// Series is a value at each step.
type Series struct {
	Name   string
	Values []int
}

// Target is the range that a line should reach. Its Name should include the numbers.
type Target struct {
	Name      string
	Low, High int
}

// Figure draws the line. Of a long one it draws evenly spaced steps, including the first and the last.
func (l Line) Figure(words text.Printer) Figure {
	f := newFigure(words, l.Title, l.Note, l.Heading)
	steps := sampleIndexes(len(l.Values), maxPoints)
	if len(steps) == 0 {
		return f
	}
	f.noteTruncated(words, len(steps), len(l.Values))
	if l.Target != nil {
		f.Notes = append(f.Notes, l.Target.Name)
	}
	all := append([]Series{l.Series}, l.Beneath...)
	for _, series := range all {
		f.Table.Columns = append(f.Table.Columns, series.Name)
	}
	for _, step := range steps {
		cells := []string{strconv.Itoa(l.First + step)}
		for _, series := range all {
			cells = append(cells, strconv.Itoa(series.Values[step]))
		}
		f.Table.Rows = append(f.Table.Rows, cells)
	}
	f.Drawing = l.draw(steps)
	return f
}

// sampleIndexes returns evenly spaced indexes below n, and no more than most of them.
func sampleIndexes(n, most int) []int {
	picked := make([]int, min(n, most))
	for i := range picked {
		picked[i] = i * (n - 1) / max(len(picked)-1, 1)
	}
	return picked
}

func (l Line) draw(steps []int) Drawing {
	const gutter, margin = 58, 14
	d := Drawing{Width: width}
	x := scale{0, len(steps) - 1, gutter + margin, width - margin}
	if len(steps) == 1 {
		x.low, x.high = -1, 1
	}
	y := scale{min(slices.Min(l.Values), 0), max(slices.Max(l.Values), 0), rowHeight + gap + plotHeight, rowHeight + gap}
	if t := l.Target; t != nil {
		y.low, y.high = min(y.low, t.Low), max(y.high, t.High)
		if t.Low == t.High {
			d.line("goal", gutter, y.at(t.Low), width, y.at(t.Low))
		} else {
			d.box("target", gutter, y.at(t.High)-gap, width-gutter-1, y.at(t.Low)-y.at(t.High)+2*gap)
		}
		d.label("end", gutter-gap, (y.at(t.Low)+y.at(t.High)-rowHeight)/2, t.numbers())
	}
	d.line("axis", gutter, y.at(0), width, y.at(0))

	var line, dots strings.Builder
	axis := y.start + 2*gap
	d.label("start faint", 0, axis, truncate(l.Heading, gutter))
	for i, step := range steps {
		across, down := x.at(i), y.at(l.Values[step])
		fmt.Fprintf(&line, " %d %d", across, down)
		fmt.Fprintf(&dots, "M%d %dh0", across, down)
		d.label("middle strong", across, down-rowHeight-gap/2, strconv.Itoa(l.Values[step]))
		d.label("middle faint", across, axis, strconv.Itoa(l.First+step))
	}
	d.Paths = append(d.Paths, Path{"line", "M" + line.String()}, Path{"dots", dots.String()})

	d.Height = axis + rowHeight
	for _, series := range l.Beneath {
		d.line("grid", 0, d.Height, width, d.Height)
		d.label("start", 0, d.Height, truncate(series.Name, gutter+gap))
		last := 0
		for i, step := range steps {
			if value := series.Values[step]; value != last {
				d.label("middle strong", x.at(i), d.Height, strconv.Itoa(value))
				last = value
			}
		}
		d.Height += rowHeight
	}
	return d
}

func (t Target) numbers() string {
	if t.Low == t.High {
		return strconv.Itoa(t.Low)
	}
	return fmt.Sprintf("%d–%d", t.Low, t.High)
}
