package calendar

import (
	"slices"
	"time"
)

// The weights of the sources. One phone never overrules the keys or a battery clock, but two do.
const (
	phoneWeight   = 2
	keysWeight    = 3
	batteryWeight = 3
	networkWeight = maxPhones*phoneWeight + 1
)

// tolerance is how far apart two sources may be, and still agree.
const tolerance = 30 * time.Minute

// yearsUnused is how long a box may go without a confirmed date, and still believe a single phone.
const yearsUnused = 5

// earliest is a date before any game on this program.
var earliest = time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)

// A source is the system's clock, the keys or a phone.
type source struct {
	// dateOf returns the date at a moment of the monotonic clock.
	dateOf  func(moment time.Time) time.Time
	weight  int
	isPhone bool
}

// A verdict is a source, with the weight and the time zone of all that agree with it.
// The zero value knows no date.
type verdict struct {
	source
	zone *time.Location
}

func (v verdict) known() bool { return v.weight > 0 }

func (v verdict) dateAt(moment time.Time) time.Time {
	if !v.known() {
		return time.Time{}
	}
	return v.dateOf(moment).In(v.zone).Truncate(time.Second)
}

// sources lists the sources, the most exact first.
func (c *Calendar) sources(now time.Time) []source {
	var all []source
	if c.clock != Unset && c.keys == nil {
		zone, weight := c.Zone(), batteryWeight
		if c.clock == Network {
			weight = networkWeight
		}
		all = append(all, source{weight: weight, dateOf: func(moment time.Time) time.Time {
			// Once the clock is set, its own reading is best: the monotonic clock stops while a laptop sleeps.
			if moment.Before(c.clockSince) {
				moment = reading{now, now}.dateAt(moment)
			}
			return moment.In(zone)
		}})
	}
	for _, p := range c.phones {
		all = append(all, source{p.dateAt, phoneWeight, true})
	}
	if c.keys != nil {
		all = append(all, source{dateOf: c.keys.dateAt, weight: keysWeight})
	}
	return all
}

func (c *Calendar) decide(now time.Time) verdict {
	var best verdict
	var disputed bool
	sources := c.sources(now)
	for _, s := range sources {
		switch v := s.supportedBy(sources, now); {
		case v.weight == phoneWeight && !c.isPlausible(v.dateOf(now), now):
		case v.weight > best.weight:
			best, disputed = v, false
		case v.weight == best.weight && !agree(v.dateOf(now), best.dateOf(now)):
			disputed = true
		}
	}
	if disputed {
		return verdict{}
	}
	return best
}

// supportedBy adds up the sources that agree with s. The time zone is that of most phones among them.
func (s source) supportedBy(sources []source, now time.Time) verdict {
	own := s.dateOf(now)
	v, phonesIn, most := verdict{source{dateOf: s.dateOf}, own.Location()}, map[int]int{}, 0
	for _, other := range sources {
		date := other.dateOf(now)
		if !agree(own, date) {
			continue
		}
		if v.weight += other.weight; other.isPhone {
			if phonesIn[offset(date)]++; phonesIn[offset(date)] > most {
				v.zone, most = date.Location(), phonesIn[offset(date)]
			}
		}
	}
	return v
}

// agree reports whether two dates are the same moment or the same local time. The keys tell only a local time.
func agree(a, b time.Time) bool {
	zones := time.Duration(offset(a)-offset(b)) * time.Second
	return a.Sub(b).Abs() <= tolerance || a.Add(zones).Sub(b).Abs() <= tolerance
}

// references returns dates that the present is unlikely to be far before. Even a clock
// that is not set starts from the system's build date, or from its last shutdown.
func (c *Calendar) references(now time.Time) []time.Time {
	return []time.Time{slices.MaxFunc([]time.Time{now, earliest}, time.Time.Compare), c.doc.Get().Confirmed}
}

// isPlausible reports whether a date can be taken from one phone alone.
func (c *Calendar) isPlausible(date, now time.Time) bool {
	return slices.ContainsFunc(c.references(now), func(reference time.Time) bool {
		return date.After(reference.AddDate(-1, 0, 0)) && date.Before(reference.AddDate(yearsUnused, 0, 0))
	})
}
