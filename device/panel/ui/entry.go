package ui

import "time"

// abandonedAfter is how long an entry on a status screen may stand untouched, and still count as under way.
const abandonedAfter = 30 * time.Second

// entering reports whether somebody is part of the way through something on the keys.
func (c *Console) entering() bool {
	status := c.StatusScreen()
	if wrapper, wraps := status.(Wrapper); wraps {
		status = wrapper.Unwrap()
	}
	_, takesNoEntry := status.(*Carousel)
	return len(c.stack) > 1 || c.midEntry && !takesNoEntry && c.now.Sub(c.pressedAt) < abandonedAfter
}

// Interrupts reports whether news that did not come from the keys would disturb an
// entry. It is false while the clock runs, since news cannot wait then.
func (c *Console) Interrupts() bool { return !c.responding && c.entering() && !c.game.ClockRunning }

// Idle reports whether nothing is being entered, so that a screen may open by
// itself. If something is, it asks for a frame when that would count as abandoned.
func (c *Console) Idle() bool {
	entering := c.entering()
	if abandoned := c.pressedAt.Add(abandonedAfter); entering && c.now.Before(abandoned) {
		c.RedrawAt(abandoned)
	}
	return !entering
}
