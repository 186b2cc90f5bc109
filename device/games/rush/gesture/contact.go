package gesture

import "time"

const (
	// steadyAfter is longer than a wobble or a knock, and shorter than any hand.
	steadyAfter = 150 * time.Millisecond

	// A switch chatters if it closes this often within chatterWindow: at all, or
	// for long enough to be taken for a glass.
	chatterWindow  = 10 * time.Second
	chatterClosing = 40
	chatterSteady  = 5
)

// contact is one switch, with its wobbles taken out.
type contact struct {
	space string

	raw, steady           bool
	rawSince, steadySince time.Time

	windowStart            time.Time
	closings, steadyCloses int
	// chattering makes the switch count only once it has been still for a whole window.
	chattering bool
	// lost keeps steady as it last was, whatever raw does.
	lost bool
}

// move reports whether this is the move that shows the switch to chatter.
func (c *contact) move(closed bool, at time.Time) bool {
	if c.lost {
		c.raw = closed
		return false
	}
	if at.Sub(c.rawSince) >= chatterWindow {
		c.chattering = false
	}
	if at.Sub(c.windowStart) >= chatterWindow {
		c.windowStart, c.closings, c.steadyCloses = at, 0, 0
	}
	c.raw, c.rawSince = closed, at
	if closed {
		c.closings++
	}
	if c.chattering || c.closings < chatterClosing && c.steadyCloses < chatterSteady {
		return false
	}
	c.chattering = true
	return true
}

// find ends a loss, and takes the switch as it stands without a move.
func (c *contact) find(at time.Time) {
	c.lost, c.rawSince = false, at
	if c.raw != c.steady && !c.chattering {
		c.steady, c.steadySince = c.raw, at
	}
}

func (c *contact) settlesAt() (at time.Time, moving bool) {
	moving = c.raw != c.steady && !c.lost
	if c.chattering {
		return c.rawSince.Add(chatterWindow), moving
	}
	return c.rawSince.Add(steadyAfter), moving
}

// settle reports whether the switch has now come to rest in its other position.
func (c *contact) settle(now time.Time) bool {
	if at, moving := c.settlesAt(); !moving || at.After(now) {
		return false
	}
	c.steady, c.steadySince = c.raw, c.rawSince
	if c.steady {
		c.steadyCloses++
	}
	return true
}
