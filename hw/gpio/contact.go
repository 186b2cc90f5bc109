package gpio

import (
	"time"

	"souschef/hw"
)

const (
	// A level counts once it has been steady for this long. Closing is quick,
	// since a player waits for it. Opening is slower, so that a gap in a
	// press does not split it in two.
	steadyClosed = 2 * time.Millisecond
	steadyOpen   = 5 * time.Millisecond

	holdAfter = 600 * time.Millisecond

	repeatAfter   = 400 * time.Millisecond
	slowestRepeat = 160 * time.Millisecond
	fastestRepeat = 50 * time.Millisecond
	repeatSpeedUp = 10 * time.Millisecond
)

// contact debounces one input, and turns its edges into events. It reads no clock.
type contact struct {
	Input
	emit func(hw.Event)

	closed    bool // as the last edge left it
	bouncing  bool // it has moved, and has not been steady since
	firstEdge time.Time
	lastEdge  time.Time

	down          bool      // Down was reported, and Up not yet
	closedAtStart bool      // ignored until it first opens
	holdDue       time.Time // when a Hold or Repeat falls due; zero if none will
	repeatGap     time.Duration
}

// start records the level that the contact was found at.
func (c *contact) start(closed bool, now time.Time) {
	c.closed, c.closedAtStart = closed, closed && c.Kind != Switch
	if closed && c.Kind == Switch {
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

// deadline says when advance next has work, if it will have any.
func (c *contact) deadline() (time.Time, bool) {
	switch {
	case c.bouncing && c.closed:
		return c.lastEdge.Add(steadyClosed), true
	case c.bouncing:
		return c.lastEdge.Add(steadyOpen), true
	default:
		return c.holdDue, !c.holdDue.IsZero()
	}
}

func (c *contact) due(now time.Time) bool {
	deadline, ok := c.deadline()
	return ok && !deadline.After(now)
}

// advance reports all that has fallen due.
func (c *contact) advance(now time.Time) {
	for c.due(now) {
		if c.bouncing {
			c.settle()
		} else {
			c.reportHoldOrRepeat(now)
		}
	}
}

func (c *contact) settle() {
	c.bouncing = false
	switch {
	case c.closedAtStart:
		c.closedAtStart = c.closed
	case c.closed && !c.down:
		c.press()
	case !c.closed && c.down:
		c.release()
	}
}

func (c *contact) press() {
	c.down = true
	c.report(hw.Down, c.firstEdge)
	switch c.Kind {
	case Plain:
		c.report(hw.Tap, c.firstEdge)
	case Repeating:
		c.report(hw.Tap, c.firstEdge)
		c.holdDue, c.repeatGap = c.firstEdge.Add(repeatAfter), slowestRepeat
	case Holdable:
		c.holdDue = c.firstEdge.Add(holdAfter)
	case Switch:
	}
}

func (c *contact) release() {
	if c.Kind == Holdable && !c.holdDue.IsZero() {
		c.report(hw.Tap, c.firstEdge)
	}
	c.down, c.holdDue = false, time.Time{}
	c.report(hw.Up, c.firstEdge)
}

func (c *contact) reportHoldOrRepeat(now time.Time) {
	if c.Kind == Holdable {
		c.report(hw.Hold, c.holdDue)
		c.holdDue = time.Time{}
		return
	}
	c.report(hw.Repeat, c.holdDue)
	// Counting from now means that a stall is not followed by a burst.
	c.holdDue = now.Add(c.repeatGap)
	c.repeatGap = max(c.repeatGap-repeatSpeedUp, fastestRepeat)
}

func (c *contact) report(action hw.Action, at time.Time) {
	c.emit(hw.Event{Name: c.Name, Action: action, At: at})
}
