package ui

import (
	"slices"
	"time"

	"souschef/device/panel/lcd"
)

// BeginFrame forgets when the last frame was to be drawn again.
func (c *Console) BeginFrame() { c.redrawAt = time.Time{} }

// EndFrame cancels the work of waits that have been closed. It returns when the
// frame goes out of date, or zero if it never does.
func (c *Console) EndFrame() (next time.Time) {
	for _, w := range c.waits {
		if !c.IsOpen(w) {
			w.cancel()
		}
	}
	return c.redrawAt
}

// RedrawAt says, from within Draw, when the page goes out of date. A page that
// does not call it costs nothing until the next key or move.
func (c *Console) RedrawAt(when time.Time) {
	if c.redrawAt.IsZero() || when.Before(c.redrawAt) {
		c.redrawAt = when
	}
}

// CurrentPage draws what is to be seen now: an alert, a toast or the top screen.
func (c *Console) CurrentPage() (page lcd.Page) {
	switch toast, showing := c.currentToast(); {
	case c.alerting():
		c.RedrawAt(c.alert.until)
		page = lcd.Rows(c.Say(c.alert.id))
	case showing && c.toasts.aboveEntry: // It replaces the question, so that the answer stays in sight.
		page = slices.Concat(toast, c.TopScreen().Draw()[1:])
	case showing:
		page = c.withClock(toast)
	case len(c.stack) > 1:
		page = c.withClock(c.makeRoomForClock(c.TopScreen().Draw()))
	case c.midEntry, c.heldOK && c.heldBack:
		page = c.TopScreen().Draw()
	default:
		page = c.options.Tips(c.TopScreen().Draw())
	}
	c.drawn = page
	return page
}

// Layout returns the display's rows for a page. A row that is too long shows its parts in turn.
func (c *Console) Layout(page lcd.Page) []string {
	page = slices.Clone(page[:min(len(page), c.Size().Rows)])
	for i, row := range page {
		page[i] = c.InTurn(row)
	}
	return c.Size().Layout(page)
}
