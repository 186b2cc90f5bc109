package rush

import (
	"slices"
	"time"
)

// Activity is the statistics of a round, taken from its logged placements.
type Activity struct {
	Actions int `json:"actions"`
	Fouls   int `json:"fouls"`
	// Players is in seat order, followed by the helpers as seat 0. It is empty if no glass was named.
	Players []PlayerActivity `json:"players"`
	// Locations lists the locations that were used, the busiest first.
	Locations []LocationActivity `json:"locations"`
	// Fullest is the location that had no free space for longest, if any was ever full.
	Fullest *LocationActivity `json:"fullest,omitempty"`
}

// PlayerActivity is what one player's glasses did in a round.
type PlayerActivity struct {
	Seat    int `json:"seat"`
	Actions int `json:"actions"`
	// IdleMS is the total time for which the player's glasses stood with their sand run out.
	IdleMS int `json:"idle_ms"`
}

// LocationActivity is how much one location was used in a round.
type LocationActivity struct {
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

// countAction counts a placement. It must be called before the glass's emptyAt changes.
func (s *state) countAction(gm glassMove) {
	s.counts.actions++
	if i := slices.Index(locations[:], gm.at.location); i >= 0 {
		s.counts.uses[i]++
	}
	if gm.glass != unnamed {
		s.staff = slices.Clone(s.staff)
		w := &s.staff[gm.glass]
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

// activity returns the round's statistics at the bell, or nil if nothing was logged.
func (s *state) activity() *Activity {
	if s.counts.actions == 0 {
		return nil
	}
	a := &Activity{Actions: s.counts.actions, Fouls: s.counts.fouls, Players: s.playerActivities(), Locations: []LocationActivity{}}
	for i, location := range locations {
		use := LocationActivity{location, s.counts.uses[i], milliseconds(s.counts.full[i])}
		if use.Actions > 0 {
			a.Locations = append(a.Locations, use)
		}
		if use.FullMS > 0 && (a.Fullest == nil || use.FullMS > a.Fullest.FullMS) {
			a.Fullest = &use
		}
	}
	slices.SortStableFunc(a.Locations, func(a, b LocationActivity) int { return b.Actions - a.Actions })
	return a
}

func (s *state) playerActivities() []PlayerActivity {
	if !slices.ContainsFunc(s.staff, func(w worker) bool { return w.actions > 0 }) {
		return []PlayerActivity{}
	}
	bySeat := make([]PlayerActivity, len(s.players)+1)
	for _, w := range s.staff {
		e := &bySeat[w.seat]
		e.Seat, e.Actions, e.IdleMS = w.seat, e.Actions+w.actions, e.IdleMS+milliseconds(w.idleAt(s.elapsed))
	}
	if helpers := bySeat[0]; helpers != (PlayerActivity{}) {
		return append(bySeat[1:], helpers)
	}
	return bySeat[1:]
}
