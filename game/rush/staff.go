package rush

import (
	"slices"
	"strconv"
	"time"

	"souschef/game"
)

// status says whether an hourglass is working for the restaurant.
type status uint8

const (
	unhired status = iota
	atWork
	// away is a glass that left unpaid.
	away
)

// worker is one hourglass.
type worker struct {
	glass string
	// seat is 0 for a helper.
	seat   int
	status status
	// owed is the wage of the round in which it left.
	owed int

	// emptyAt is the reading of this round's clock at which its sand runs out, so that it
	// may be turned again.
	emptyAt time.Duration
	// actions and idle are this round's totals, up to when it was last turned.
	actions int
	idle    time.Duration
}

// startingStaff lists every glass of the game in the order in which wages are
// paid: helpers, every player's first glass, every second one, and so on.
func (s *setup) startingStaff() []worker {
	var staff []worker
	for n := 1; n <= min(s.helpers+1, maxHelpers); n++ {
		helper := worker{glass: "h" + strconv.Itoa(n)}
		if n <= s.helpers {
			helper.status = atWork
		}
		staff = append(staff, helper)
	}
	for letter := range s.glasses {
		for seat := 1; seat <= len(s.players); seat++ {
			staff = append(staff, worker{glass: strconv.Itoa(seat) + string(rune('a'+letter)), seat: seat, status: atWork})
		}
	}
	return staff
}

// findGlass returns the index in staff of a glass.
func (s *state) findGlass(field, name string) (int, error) {
	if i := slices.IndexFunc(s.staff, func(w worker) bool { return w.glass == name }); i >= 0 {
		return i, nil
	}
	return 0, game.RefuseUnknown(game.BadMove, field, name, s.glassesWith(unhired, atWork, away))
}

// glassesWith returns the names of the glasses that have one of the statuses, in seat
// order with helpers last.
func (s *state) glassesWith(statuses ...status) []string {
	names := make([]string, 0, len(s.staff))
	for _, w := range s.staff {
		if slices.Contains(statuses, w.status) {
			names = append(names, w.glass)
		}
	}
	slices.Sort(names)
	return names
}

// spareHelper returns the index in staff of the helper that an upgrade hires, or -1.
func (s *state) spareHelper() int {
	return slices.IndexFunc(s.staff, func(w worker) bool { return w.status == unhired })
}

// hire puts a glass to work. It can be used once the wait is over.
func (s *state) hire(i int, wait time.Duration) {
	s.staff = slices.Clone(s.staff)
	w := &s.staff[i]
	w.status, w.owed, w.emptyAt = atWork, 0, s.elapsed+wait
}

// clearBoard takes every glass off the board, and resets its counts for the round.
func (s *state) clearBoard() {
	s.board, s.staff = nil, slices.Clone(s.staff)
	for i := range s.staff {
		w := &s.staff[i]
		w.emptyAt, w.actions, w.idle = 0, 0, 0
	}
}
