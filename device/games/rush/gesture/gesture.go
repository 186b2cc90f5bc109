// Package gesture works out what players did with their hourglasses, from the switches under the
// action spaces and from the glasses' keys. It reads no clock and knows no rules.
package gesture

import (
	"slices"
	"time"
)

const (
	// turnWindow is how soon a lifted glass must be back on its space to count as turned over.
	turnWindow = 1200 * time.Millisecond
	// pairWindow is how far apart a key and a switch may be, and still count as one placement.
	pairWindow = 800 * time.Millisecond
)

// Gesture is one thing done with one glass.
type Gesture struct {
	// Lift is true if the glass was taken off its space, and false if it was put down.
	Lift bool
	// Glass or Space is "" if it is unknown.
	Glass, Space string
	At           time.Time
}

// Reader turns the events of keys and switches into gestures. It holds a gesture back for as long
// as another event could change its meaning, and keeps gestures in order.
type Reader struct {
	contacts  []*contact
	glassKeys func() bool
	pending   []Gesture
}

// NewReader returns a reader for the switches under some spaces, all open at first. The function
// glassKeys reports whether there are glass keys, which changes as a keyboard is plugged in and
// out.
func NewReader(spaces []string, glassKeys func() bool) *Reader {
	r := &Reader{glassKeys: glassKeys}
	for _, space := range spaces {
		r.contacts = append(r.contacts, &contact{space: space})
	}
	return r
}

// Key records a press of a glass's key.
func (r *Reader) Key(glass string, at time.Time) {
	r.settle(at)
	r.add(Gesture{Glass: glass, At: at})
}

// Switch records a change of a switch, and reports whether it has just begun to chatter.
func (r *Reader) Switch(space string, closed bool, at time.Time) (chatters bool) {
	r.settle(at)
	return r.contactAt(space).update(closed, at)
}

// MarkLost records that a switch can no longer be read. A change that was not yet steady is
// dropped, since the fault may have caused it. Until MarkFound, the switch makes no gesture, and is
// assumed to be open unless Switch says otherwise.
func (r *Reader) MarkLost(space string, at time.Time) {
	r.settle(at)
	c := r.contactAt(space)
	c.lost, c.raw = true, false
}

// MarkFound records that a switch can be read again. Its position at that time makes no gesture.
func (r *Reader) MarkFound(space string, at time.Time) { r.contactAt(space).markFound(at) }

// Lost reports whether a switch cannot be read.
func (r *Reader) Lost(space string) bool { return r.contactAt(space).lost }

// Due returns the gestures that are now certain, and when to call it again, or zero.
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

// Flush returns every pending gesture, without waiting until it is certain.
func (r *Reader) Flush(now time.Time) []Gesture {
	r.settle(now)
	gestures := r.pending
	r.pending = nil
	return gestures
}

// State returns a switch's debounced position, and when that last changed.
func (r *Reader) State(space string) (closed bool, since time.Time) {
	c := r.contactAt(space)
	return c.steady, c.steadySince
}

func (r *Reader) contactAt(space string) *contact {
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
			return p.Lift && p.Space == g.Space && g.At.Sub(p.At) <= turnWindow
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

// otherHalf returns the pending placement, nearest in time, that lacks the glass or the space that
// g has. It returns nil if there is none.
func (r *Reader) otherHalf(g Gesture) (nearest *Gesture) {
	gap := pairWindow + 1
	for i, half := range r.pending {
		lacking := g.Glass != "" && half.Glass == "" || g.Space != "" && half.Space == ""
		if apart := g.At.Sub(half.At).Abs(); lacking && !half.Lift && apart < gap {
			nearest, gap = &r.pending[i], apart
		}
	}
	return nearest
}

// certainAt returns when no further event can change a gesture. It adds debounceTime where a switch
// is awaited, since a change is known only once it is steady.
func (r *Reader) certainAt(g Gesture) time.Time {
	switch {
	case g.Lift:
		return g.At.Add(turnWindow + debounceTime)
	case g.Space == "" && slices.ContainsFunc(r.contacts, func(c *contact) bool { return !c.lost }):
		return g.At.Add(pairWindow + debounceTime)
	case g.Glass == "" && r.glassKeys():
		return g.At.Add(pairWindow)
	}
	return g.At
}
