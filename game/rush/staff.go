package rush

import (
	"slices"
	"strconv"
	"time"

	"souschef/game"
)

// standing is whether an hourglass works for the restaurant.
type standing uint8

const (
	unhired standing = iota
	atWork
	// away is a glass that left unpaid.
	away
)

// worker is one hourglass.
type worker struct {
	glass string
	// seat is 0 for a helper.
	seat     int
	standing standing
	// owed is the wage of the round in which it left.
	owed int

	// emptyAt is the reading of this round's clock from which it may be turned.
	emptyAt time.Duration
	// actions and idle count through the round, up to its last turn.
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
			helper.standing = atWork
		}
		staff = append(staff, helper)
	}
	for letter := range s.glasses {
		for seat := 1; seat <= len(s.players); seat++ {
			staff = append(staff, worker{glass: strconv.Itoa(seat) + string(rune('a'+letter)), seat: seat, standing: atWork})
		}
	}
	return staff
}

// findGlass gives the index in staff of a glass.
func (s *state) findGlass(field, name string) (int, error) {
	if i := slices.IndexFunc(s.staff, func(w worker) bool { return w.glass == name }); i >= 0 {
		return i, nil
	}
	return 0, game.Unknown(game.BadMove, field, name, s.glassesThat(unhired, atWork, away))
}

// glassesThat names the glasses of those standings, by seat, with helpers last.
func (s *state) glassesThat(standings ...standing) []string {
	names := make([]string, 0, len(s.staff))
	for _, w := range s.staff {
		if slices.Contains(standings, w.standing) {
			names = append(names, w.glass)
		}
	}
	slices.Sort(names)
	return names
}

// spareHelper gives the index in staff of the helper that an upgrade hires, or -1.
func (s *state) spareHelper() int {
	return slices.IndexFunc(s.staff, func(w worker) bool { return w.standing == unhired })
}

// hire puts a glass to work, once it has waited so long.
func (s *state) hire(i int, wait time.Duration) {
	s.staff = slices.Clone(s.staff)
	w := &s.staff[i]
	w.standing, w.owed, w.emptyAt = atWork, 0, s.elapsed+wait
}

// clearBoard brings every glass home.
func (s *state) clearBoard() {
	s.board, s.staff = nil, slices.Clone(s.staff)
	for i := range s.staff {
		w := &s.staff[i]
		w.emptyAt, w.actions, w.idle = 0, 0, 0
	}
}
