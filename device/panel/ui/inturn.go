package ui

import (
	"strings"
	"time"

	"souschef/device/panel/lcd"
)

// TurnEvery is how long each text is shown when several take turns in one place.
const TurnEvery = 2 * time.Second

// InTurn shows rows one after another, from the first again after a key or a
// move. One that is too long takes several turns.
func (c *Console) InTurn(rows ...string) string { return c.inTurn(c.Size(), rows) }

// LabelInTurn is InTurn for an item of a menu, whose cursor takes a cell.
func (c *Console) LabelInTurn(labels ...string) string {
	return c.inTurn(lcd.Size{Columns: c.Size().Columns - 1}, labels)
}

func (c *Console) inTurn(size lcd.Size, rows []string) string {
	var texts []string
	for _, row := range rows {
		texts = append(texts, splitRow(size, row)...)
	}
	if len(texts) == 1 {
		return texts[0]
	}
	return texts[c.turnsSince(c.lastKeyOrMove())%len(texts)]
}

// PagesInTurn is InTurn for whole pages, which take twice as long to read.
func (c *Console) PagesInTurn(pages []lcd.Page) lcd.Page {
	return pages[c.turnsSince(c.lastKeyOrMove())/2%len(pages)]
}

func (c *Console) lastKeyOrMove() time.Time {
	if c.game.MovedAt.After(c.pressedAt) {
		return c.game.MovedAt
	}
	return c.pressedAt
}

// Squeeze makes a page of any number of rows: those that are too many take
// turns on the last one.
func (c *Console) Squeeze(rows []string) lcd.Page {
	last := min(len(rows), c.Size().Rows) - 1
	return append(lcd.Page(rows[:last:last]), c.InTurn(rows[last:]...))
}

// turnsSince counts the turns that have passed, and has the page drawn again at the next.
func (c *Console) turnsSince(from time.Time) int {
	passed := max(c.now.Sub(from), 0)
	c.RedrawAt(from.Add(passed.Truncate(TurnEvery) + TurnEvery))
	return int(passed / TurnEvery)
}

// splitRow splits a row that is too long into parts that fit. A row with a tab
// and no digit before it is cut instead, so that a long name does not alternate.
func splitRow(size lcd.Size, row string) []string {
	left, right, tabbed := strings.Cut(row, "\t")
	switch {
	case size.Fits(row), tabbed && !strings.ContainsAny(left, "0123456789"):
		return []string{row}
	case tabbed:
		return append(size.Wrap(left), "\t"+right)
	}
	return size.Wrap(row)
}
