package panel

import (
	"slices"
	"strings"
	"time"

	"souschef/device/panel/lcd"
)

// turnEvery is how long each of several texts stays in a place that they share.
const turnEvery = 2 * time.Second

// InTurn shows rows one after another, from the first again after a key or a
// move. One that is too long takes several turns.
func (p *Panel) InTurn(rows ...string) string { return p.inTurn(p.size, rows) }

// LabelInTurn is InTurn for an item of a menu, whose cursor takes a cell.
func (p *Panel) LabelInTurn(labels ...string) string {
	return p.inTurn(lcd.Size{Columns: p.size.Columns - 1}, labels)
}

// splitLongRows has each row of a page that is too long show its parts in turn.
func (p *Panel) splitLongRows(page lcd.Page) lcd.Page {
	page = slices.Clone(page[:min(len(page), p.size.Rows)])
	for i, row := range page {
		page[i] = p.InTurn(row)
	}
	return page
}

func (p *Panel) inTurn(size lcd.Size, rows []string) string {
	var texts []string
	for _, row := range rows {
		texts = append(texts, screenfuls(size, row)...)
	}
	if len(texts) == 1 {
		return texts[0]
	}
	return texts[p.turnsSince(p.lastKeyOrMove())%len(texts)]
}

// PagesInTurn is InTurn for whole pages, which take twice as long to read.
func (p *Panel) PagesInTurn(pages []lcd.Page) lcd.Page {
	return pages[p.turnsSince(p.lastKeyOrMove())/2%len(pages)]
}

func (p *Panel) lastKeyOrMove() time.Time {
	if log := p.snapshot.News; len(log) > 0 && log[len(log)-1].At.After(p.pressed) {
		return log[len(log)-1].At
	}
	return p.pressed
}

// Squeeze makes a page of any number of rows: those that are too many take
// turns on the last one.
func (p *Panel) Squeeze(rows []string) lcd.Page {
	last := min(len(rows), p.size.Rows) - 1
	return append(lcd.Page(rows[:last:last]), p.InTurn(rows[last:]...))
}

// turnsSince counts the turns that have passed, and has the page drawn again at the next.
func (p *Panel) turnsSince(from time.Time) int {
	passed := max(p.now.Sub(from), 0)
	p.RedrawAt(from.Add(passed.Truncate(turnEvery) + turnEvery))
	return int(passed / turnEvery)
}

// screenfuls splits a row that is too long into parts that fit. A row with a tab
// and no figure before it is left to be cut, so that a long name stands still.
func screenfuls(size lcd.Size, row string) []string {
	left, right, tabbed := strings.Cut(row, "\t")
	switch {
	case size.Fits(row), tabbed && !strings.ContainsAny(left, "0123456789"):
		return []string{row}
	case tabbed:
		return append(size.Wrap(left), "\t"+right)
	}
	return size.Wrap(row)
}
