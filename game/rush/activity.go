package rush

import (
	"slices"
	"time"
)

// Activity is what the logged placements say about a round.
type Activity struct {
	Actions int `json:"actions"`
	Fouls   int `json:"fouls"`
	// Players is by seat, then the helpers as seat 0. It is empty if no glass was named.
	Players []Effort `json:"players"`
	// Locations lists those that were used, the busiest first.
	Locations []Use `json:"locations"`
	// Fullest is the location that had no free space for longest, if any was ever full.
	Fullest *Use `json:"fullest,omitempty"`
}

// Effort is what one player's glasses did in a round.
type Effort struct {
	Seat    int `json:"seat"`
	Actions int `json:"actions"`
	// IdleMS adds up the time that each of the glasses stood empty.
	IdleMS int `json:"idle_ms"`
}

// Use is how much one location was used in a round.
type Use struct {
	Location string `json:"location"`
	Actions  int    `json:"actions"`
	FullMS   int    `json:"full_ms"`
}

// actionCounts holds the running counts of one round. Its arrays follow the order of locations.
type actionCounts struct {
	actions, fouls int
	uses           [len(locations)]int
	full           [len(locations)]time.Duration
	// upTo is the reading of the clock up to which full is counted.
	upTo time.Duration
}

// countAction must be called before the glass's emptyAt changes.
func (s *state) countAction(t glassMove) {
	s.counts.actions++
	if i := slices.Index(locations[:], t.at.location); i >= 0 {
		s.counts.uses[i]++
	}
	if t.glass != unnamed {
		s.staff = slices.Clone(s.staff)
		w := &s.staff[t.glass]
		w.actions, w.idle = w.actions+1, w.idleAt(s.elapsed)
	}
}

// countFullTime adds the time since the last move to each location that is full.
// It must be called before the board changes.
func (s *state) countFullTime() {
	passed := s.elapsed - s.counts.upTo
	s.counts.upTo = s.elapsed
	if len(s.board) == 0 {
		return
	}
	for i, location := range locations {
		if usable, free := s.countSpaces(location); usable > 0 && free == 0 {
			s.counts.full[i] += passed
		}
	}
}

// countSpaces counts the usable spaces of a location of known size, and the free ones among them.
func (s *state) countSpaces(location string) (usable, free int) {
	count, _ := s.unlocked(location)
	for n := 1; n <= count; n++ {
		if at := (space{location, n}); !slices.Contains(s.broken, at) {
			usable++
			if _, taken := s.placementOn(at); !taken {
				free++
			}
		}
	}
	return usable, free
}

func (w worker) idleAt(now time.Duration) time.Duration {
	if w.status != atWork {
		return 0
	}
	return w.idle + max(now-w.emptyAt, 0)
}

// activity sums the round up at the bell. It is nil if nothing was logged.
func (s *state) activity() *Activity {
	if s.counts.actions == 0 {
		return nil
	}
	a := &Activity{Actions: s.counts.actions, Fouls: s.counts.fouls, Players: s.efforts(), Locations: []Use{}}
	for i, location := range locations {
		use := Use{location, s.counts.uses[i], milliseconds(s.counts.full[i])}
		if use.Actions > 0 {
			a.Locations = append(a.Locations, use)
		}
		if use.FullMS > 0 && (a.Fullest == nil || use.FullMS > a.Fullest.FullMS) {
			a.Fullest = &use
		}
	}
	slices.SortStableFunc(a.Locations, func(a, b Use) int { return b.Actions - a.Actions })
	return a
}

func (s *state) efforts() []Effort {
	if !slices.ContainsFunc(s.staff, func(w worker) bool { return w.actions > 0 }) {
		return []Effort{}
	}
	bySeat := make([]Effort, len(s.players)+1)
	for _, w := range s.staff {
		e := &bySeat[w.seat]
		e.Seat, e.Actions, e.IdleMS = w.seat, e.Actions+w.actions, e.IdleMS+milliseconds(w.idleAt(s.elapsed))
	}
	if helpers := bySeat[0]; helpers != (Effort{}) {
		return append(bySeat[1:], helpers)
	}
	return bySeat[1:]
}
