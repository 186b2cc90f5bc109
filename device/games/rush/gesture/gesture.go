// Package gesture tells what hands did with hourglasses, from the switches under
// the action spaces and the glasses' keys. It reads no clock and knows no rule.
package gesture

import (
	"slices"
	"time"
)

const (
	// turnWithin is how soon a glass must be back for its lifting to be half of a turn.
	turnWithin = 1200 * time.Millisecond
	// nameWithin is how far apart a key and a switch may be, and still tell of one placement.
	nameWithin = 800 * time.Millisecond
)

// Gesture is one thing done with one glass.
type Gesture struct {
	// Lift is set if the glass was taken off its space, and not put down.
	Lift bool
	// Glass or Space is "" if nothing told it.
	Glass, Space string
	At           time.Time
}

// Reader turns contacts into gestures. A gesture waits for as long as another
// contact could still change its meaning, and gestures keep their order.
type Reader struct {
	contacts  []*contact
	glassKeys func() bool
	pending   []Gesture
}

// NewReader gives a reader for the switches that are fitted, all open. A keyboard
// comes and goes, so glassKeys is asked each time.
func NewReader(spaces []string, glassKeys func() bool) *Reader {
	r := &Reader{glassKeys: glassKeys}
	for _, space := range spaces {
		r.contacts = append(r.contacts, &contact{space: space})
	}
	return r
}

// Key tells that a glass's key was pressed.
func (r *Reader) Key(glass string, at time.Time) {
	r.settle(at)
	r.add(Gesture{Glass: glass, At: at})
}

// Switch tells that a switch moved, and reports whether it has begun to chatter.
func (r *Reader) Switch(space string, closed bool, at time.Time) (chatters bool) {
	r.settle(at)
	return r.under(space).move(closed, at)
}

// Lose tells that a switch can no longer be read. A move that was not yet steady
// is dropped, since the fault may have made it. Until Find, the switch makes no
// gesture, and is taken to be open unless Switch says otherwise.
func (r *Reader) Lose(space string, at time.Time) {
	r.settle(at)
	c := r.under(space)
	c.lost, c.raw = true, false
}

// Find tells that a switch can be read again. How it then stands is no gesture.
func (r *Reader) Find(space string, at time.Time) { r.under(space).find(at) }

// Lost reports whether nothing is known of how a switch stands.
func (r *Reader) Lost(space string) bool { return r.under(space).lost }

// Due gives the gestures that are now certain, and when to ask again, or zero.
func (r *Reader) Due(now time.Time) (gestures []Gesture, wake time.Time) {
	r.settle(now)
	for len(r.pending) > 0 {
		if wake = r.certainAt(r.pending[0]); wake.After(now) {
			break
		}
		gestures, r.pending, wake = append(gestures, r.pending[0]), r.pending[1:], time.Time{}
	}
	for _, c := range r.contacts {
		if at, moving := c.settlesAt(); moving && (wake.IsZero() || at.Before(wake)) {
			wake = at
		}
	}
	return gestures, wake
}

// Flush gives the gestures that wait, as they now seem.
func (r *Reader) Flush(now time.Time) []Gesture {
	r.settle(now)
	gestures := r.pending
	r.pending = nil
	return gestures
}

// Standing tells whether a switch is steadily closed, and since when it has been as it is.
func (r *Reader) Standing(space string) (closed bool, since time.Time) {
	c := r.under(space)
	return c.steady, c.steadySince
}

func (r *Reader) under(space string) *contact {
	return r.contacts[slices.IndexFunc(r.contacts, func(c *contact) bool { return c.space == space })]
}

func (r *Reader) settle(now time.Time) {
	var settled []Gesture
	for _, c := range r.contacts {
		if c.settle(now) {
			settled = append(settled, Gesture{Lift: !c.steady, Space: c.space, At: c.steadySince})
		}
	}
	slices.SortStableFunc(settled, func(a, b Gesture) int { return a.At.Compare(b.At) })
	for _, g := range settled {
		r.add(g)
	}
}

func (r *Reader) add(g Gesture) {
	if !g.Lift {
		r.pending = slices.DeleteFunc(r.pending, func(p Gesture) bool {
			return p.Lift && p.Space == g.Space && g.At.Sub(p.At) <= turnWithin
		})
		if half := r.otherHalf(g); half != nil {
			half.Glass, half.Space = half.Glass+g.Glass, half.Space+g.Space
			return
		}
	}
	later := slices.IndexFunc(r.pending, func(p Gesture) bool { return p.At.After(g.At) })
	if later < 0 {
		later = len(r.pending)
	}
	r.pending = slices.Insert(r.pending, later, g)
}

// otherHalf gives the nearest waiting placement that lacks just what g tells, or nil.
func (r *Reader) otherHalf(g Gesture) (nearest *Gesture) {
	gap := nameWithin + 1
	for i, half := range r.pending {
		lacking := g.Glass != "" && half.Glass == "" || g.Space != "" && half.Space == ""
		if apart := g.At.Sub(half.At).Abs(); lacking && !half.Lift && apart < gap {
			nearest, gap = &r.pending[i], apart
		}
	}
	return nearest
}

// certainAt allows for a switch, which is known to have moved only once it is steady.
func (r *Reader) certainAt(g Gesture) time.Time {
	switch {
	case g.Lift:
		return g.At.Add(turnWithin + steadyAfter)
	case g.Space == "" && slices.ContainsFunc(r.contacts, func(c *contact) bool { return !c.lost }):
		return g.At.Add(nameWithin + steadyAfter)
	case g.Glass == "" && r.glassKeys():
		return g.At.Add(nameWithin)
	}
	return g.At
}
