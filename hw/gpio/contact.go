package gpio

import (
	"time"

	"souschef/hw/keypress"
)

const (
	// A level counts once it has been steady for this long. Closing is quick,
	// since a player waits for it. Opening is slower, so that a gap in a
	// press does not split it in two.
	steadyClosed = 2 * time.Millisecond
	steadyOpen   = 5 * time.Millisecond
)

// contact debounces one input, and turns its edges into events. It reads no clock.
type contact struct {
	Input
	timer keypress.Timer

	closed    bool // as the last edge left it
	bouncing  bool // it has moved, and has not been steady since
	firstEdge time.Time
	lastEdge  time.Time

	closedAtStart bool // ignored until it first opens
}

// start records the level that the contact was found at.
func (c *contact) start(closed bool, now time.Time) {
	c.closed, c.closedAtStart = closed, closed && c.Kind != keypress.Switch
	if closed && c.Kind == keypress.Switch {
		c.firstEdge = now
		c.press()
	}
}

func (c *contact) recordEdge(closed bool, now time.Time) {
	if !c.bouncing {
		c.bouncing, c.firstEdge = true, now
	}
	c.closed, c.lastEdge = closed, now
}

// deadline returns when advance must next be called, if anything is pending.
func (c *contact) deadline() (time.Time, bool) {
	switch {
	case c.bouncing && c.closed:
		return c.lastEdge.Add(steadyClosed), true
	case c.bouncing:
		return c.lastEdge.Add(steadyOpen), true
	default:
		return c.timer.Due(), !c.timer.Due().IsZero()
	}
}

func (c *contact) due(now time.Time) bool {
	deadline, ok := c.deadline()
	return ok && !deadline.After(now)
}

// advance emits every event that is due by now.
func (c *contact) advance(now time.Time) {
	for c.due(now) {
		if c.bouncing {
			c.settle()
		} else {
			c.timer.Advance(now)
		}
	}
}

func (c *contact) settle() {
	c.bouncing = false
	switch {
	case c.closedAtStart:
		c.closedAtStart = c.closed
	case c.closed && !c.timer.Down():
		c.press()
	case !c.closed:
		c.timer.Release(c.firstEdge)
	}
}

func (c *contact) press() { c.timer.Press(c.Name, c.Kind, c.firstEdge) }
