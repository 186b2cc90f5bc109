package gesture

import "time"

const (
	// debounceTime is longer than a wobble or a knock, and shorter than any deliberate move.
	debounceTime = 150 * time.Millisecond

	// A switch is chattering if, within chatterWindow, it closes chatterRawCloses times in all, or
	// chatterSteadyCloses times for long enough to count as a glass.
	chatterWindow       = 10 * time.Second
	chatterRawCloses    = 40
	chatterSteadyCloses = 5
)

// contact is one debounced switch.
type contact struct {
	space string

	// raw is true while the switch reads as closed, and steady is its debounced value.
	raw, steady           bool
	rawSince, steadySince time.Time

	windowStart             time.Time
	rawCloses, steadyCloses int
	// chattering is set while the switch must be still for a whole chatterWindow before it counts.
	chattering bool
	// lost is set while the switch cannot be read. It freezes steady.
	lost bool
}

// update records a change of the switch, and reports whether it has just begun to chatter.
func (c *contact) update(closed bool, at time.Time) bool {
	if c.lost {
		c.raw = closed
		return false
	}
	if at.Sub(c.rawSince) >= chatterWindow {
		c.chattering = false
	}
	if at.Sub(c.windowStart) >= chatterWindow {
		c.windowStart, c.rawCloses, c.steadyCloses = at, 0, 0
	}
	c.raw, c.rawSince = closed, at
	if closed {
		c.rawCloses++
	}
	if c.chattering || c.rawCloses < chatterRawCloses && c.steadyCloses < chatterSteadyCloses {
		return false
	}
	c.chattering = true
	return true
}

// markFound ends a loss, and adopts the switch's current position without making a gesture.
func (c *contact) markFound(at time.Time) {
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
	return c.rawSince.Add(debounceTime), moving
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
