package chart

import (
	"slices"
	"time"

	"souschef/device/text"
)

const (
	// maxSpans is more than the most players can place in a round.
	maxSpans = 120
	// quarters is the number of intervals on the time axis.
	quarters = 4
)

// Timeline shows spans of time, in lanes that are sorted by name.
type Timeline struct {
	Title, Note string
	// Columns name a span's lane, name, start and end.
	Columns [4]string
	Length  time.Duration
	Spans   []Span
}

// Span is a stretch of time in one lane.
type Span struct {
	Lane, Name string
	From, To   time.Duration
}

// Figure draws the first spans, clipped to the timeline's length.
func (t Timeline) Figure(words text.Printer) Figure {
	f := newFigure(words, t.Title, t.Note, t.Columns[:]...)
	spans := t.Spans[:min(len(t.Spans), maxSpans)]
	f.noteTruncated(words, len(spans), len(t.Spans))
	for _, span := range spans {
		f.Table.Rows = append(f.Table.Rows, []string{span.Lane, span.Name, text.FormatClock(span.From), text.FormatClock(span.To)})
	}
	f.Drawing = t.draw(spans)
	return f
}

func (t Timeline) draw(spans []Span) Drawing {
	const pitch = rowHeight + gap
	var lanes []string
	gutter := 0
	for _, span := range spans {
		lanes, gutter = append(lanes, span.Lane), max(gutter, min(textWidth(span.Lane), width/3))
	}
	slices.Sort(lanes)
	lanes = slices.Compact(lanes)

	axis := len(lanes) * pitch
	d := Drawing{Width: width, Height: axis + rowHeight}
	x := scale{0, int(t.Length.Milliseconds()), gutter + gap, width - 1}
	at := func(moment time.Duration) int { return x.at(int(min(max(moment, 0), t.Length).Milliseconds())) }
	for i, class := range [quarters + 1]string{"start", "middle", "middle", "middle", "end"} {
		moment := t.Length * time.Duration(i) / quarters
		d.line("axis", at(moment), axis-gap/2, at(moment), axis+gap/2)
		d.label(class+" faint", at(moment), axis, text.FormatClock(moment))
	}
	for i, lane := range lanes {
		d.label("start", 0, i*pitch+1, truncate(lane, gutter))
		d.box("lane", x.start, i*pitch+1, x.end-x.start, rowHeight)
	}
	for i, span := range spans {
		top, left, right := slices.Index(lanes, span.Lane)*pitch+1, at(span.From), at(span.To)
		// End this span where the lane's next one begins, so that its name does not show through.
		if next := slices.IndexFunc(spans[i+1:], func(s Span) bool { return s.Lane == span.Lane }); next >= 0 {
			right = min(right, at(spans[i+1+next].From))
		}
		d.box("span", left, top, max(right-left, 1), rowHeight)
		d.label("start small", left+2, top, prefixWithin(span.Name, right-left))
	}
	return d
}
