// Package calendar works out the date on a box that may have no clock. A date is known or zero.
//
// The system's clock, the keys and each phone are sources. The date with the greatest weight
// of sources behind it is taken, and if two dates have the same weight, neither is. The
// games since the start are tracked, so that their dates can follow when that changes.
package calendar

import (
	"slices"
	"sync"
	"time"

	"souschef/device/store/documents"
)

// A ClockState says what has set the system's clock. A later state is more reliable.
type ClockState int

const (
	// Unset is a clock that shows no more than a guess, such as the system's build date.
	Unset ClockState = iota
	// Battery is a clock that was set from one that runs while the machine is off.
	Battery
	// Network is a clock that was set by a time server.
	Network
)

// maxPhones bounds the phones whose dates are kept.
const maxPhones = 32

// remembered is what survives a restart. The date itself cannot, since nothing measures how long the box was off.
type remembered struct {
	// ZoneS is the time zone, in seconds east of UTC.
	ZoneS *int `json:"zone_s,omitempty"`
	// Confirmed is a recent date that rested on more than one phone's word.
	Confirmed time.Time `json:"confirmed,omitzero"`
}

// A reading is a date that was told, and the moment of the monotonic clock at which it was.
type reading struct{ date, at time.Time }

func (r reading) dateAt(moment time.Time) time.Time { return r.date.Add(moment.Sub(r.at)) }

type phone struct {
	id string
	reading
}

// A Calendar knows the date, if anything has told it. Its methods are safe for concurrent use.
type Calendar struct {
	doc        *documents.Doc[remembered]
	clockState func() ClockState
	changed    chan struct{}

	mu         sync.Mutex
	clock      ClockState
	clockSince time.Time
	keys       *reading
	phones     []phone
	games      []trackedGame
}

// Load returns a calendar. If clockState is nil, the system's clock is never used.
func Load(docs *documents.Store, clockState func() ClockState) *Calendar {
	c := &Calendar{doc: documents.Load(docs, "calendar", remembered{}), clockState: clockState, changed: make(chan struct{}, 1)}
	c.CheckClock()
	return c
}

// Changed signals to one receiver that a game may need a new date.
func (c *Calendar) Changed() <-chan struct{} { return c.changed }

// CheckClock finds out whether the system's clock has been set since the last call.
// If so, it replaces a date that was set on the keys.
func (c *Calendar) CheckClock() {
	if c.clockState == nil {
		return
	}
	state := c.clockState()
	c.mu.Lock()
	defer c.mu.Unlock()
	if state > c.clock {
		c.clock, c.clockSince, c.keys = state, time.Now(), nil
	}
}

// SetByKeys takes the present date from the keys, in place of the system's clock.
func (c *Calendar) SetByKeys(date time.Time) {
	c.tell(func(now time.Time) { c.keys = &reading{date, now} })
}

// SetByPhone takes the present date and time zone from a phone, in place of what that phone said before.
func (c *Calendar) SetByPhone(id string, date time.Time) {
	c.tell(func(now time.Time) {
		told := phone{id, reading{date, now}}
		if i := slices.IndexFunc(c.phones, func(p phone) bool { return p.id == id }); i >= 0 {
			c.phones[i] = told
		} else {
			c.phones = append(c.phones[max(len(c.phones)-maxPhones+1, 0):], told)
		}
	})
}

func (c *Calendar) tell(record func(now time.Time)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	now := time.Now()
	record(now)
	if v := c.decide(now); v.known() {
		c.remember(v, now)
	}
	c.Signal()
}

// Signal wakes the receiver of [Calendar.Changed].
func (c *Calendar) Signal() {
	select {
	case c.changed <- struct{}{}:
	default:
	}
}

// remember stores the time zone and a confirmed date, but seldom, to spare the SD card.
func (c *Calendar) remember(v verdict, now time.Time) {
	const month = 30 * 24 * time.Hour
	was := c.doc.Get()
	next, today := was, v.dateAt(now)
	if zone := offset(today); zone != offset(now.In(c.Zone())) {
		next.ZoneS = &zone
	}
	if v.weight > phoneWeight && today.Sub(was.Confirmed).Abs() > month {
		next.Confirmed = today.UTC().Truncate(time.Second)
	}
	if next != was {
		c.doc.Update(func(remembered) remembered { return next })
	}
}

// Zone returns the time zone that the phones last told, or else the system's.
func (c *Calendar) Zone() *time.Location {
	if zone := c.doc.Get().ZoneS; zone != nil && max(*zone, -*zone) < 24*60*60 {
		return time.FixedZone("", *zone)
	}
	return time.Local
}

// Now returns the date, or zero if that is not known.
func (c *Calendar) Now() time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	now := time.Now()
	return c.decide(now).dateAt(now)
}

// Guess returns the date if that is known, and otherwise a date for a form to start from. It must not be stored unasked.
func (c *Calendar) Guess() time.Time {
	if now := c.Now(); !now.IsZero() {
		return now
	}
	return slices.MaxFunc(c.references(time.Now()), time.Time.Compare).In(c.Zone())
}

// IsUnlikely reports whether a game's year is probably a typing error.
func (c *Calendar) IsUnlikely(year int) bool {
	const yearsBack = 10
	thisYear, ahead := max(c.Guess().Year(), earliest.Year()), 0
	if c.Now().IsZero() {
		ahead = yearsUnused
	}
	return year < thisYear-yearsBack || year > thisYear+ahead
}

func offset(date time.Time) int {
	_, seconds := date.Zone()
	return seconds
}
