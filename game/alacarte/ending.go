package alacarte

import (
	"slices"

	"souschef/game"
)

const (
	winningStars       = 3
	endingDishes       = 5
	endingDishesForTwo = 7
)

func (s *state) dishesToEnd() int {
	if len(s.names) == minPlayers {
		return endingDishesForTwo
	}
	return endingDishes
}

// checkGameEnd ends the game once a player has enough dishes or stars. It
// runs after all the dishes that the move finished have been served.
func (s *state) checkGameEnd() {
	s.over = s.over || slices.ContainsFunc(s.cooks[:], func(c cook) bool {
		return len(c.tray) >= s.dishesToEnd() || c.stars >= winningStars
	})
	if s.over {
		s.notices = append(s.notices, s.verdict())
	}
}

// winners returns the winning seats. Three stars beat any points, and a tie is shared.
func (s *state) winners() []int {
	seats := []int{}
	if !s.over {
		return seats
	}
	rank := func(c cook) []int { return []int{min(c.stars/winningStars, 1), c.points} }
	cooks := s.cooks[:len(s.names)]
	best := slices.MaxFunc(cooks, func(a, b cook) int { return slices.Compare(rank(a), rank(b)) })
	for who, c := range cooks {
		if slices.Equal(rank(c), rank(best)) {
			seats = append(seats, who+1)
		}
	}
	return seats
}

func (s *state) verdict() game.Notice {
	seats := s.winners()
	names := make([]game.Name, len(seats))
	for i, seat := range seats {
		names[i] = s.names[seat-1]
	}
	best := s.cooks[seats[0]-1]
	args := game.Object{"names": names, "count": len(names), "points": best.points, "byStars": best.stars >= winningStars}
	return game.Notice{Code: "winner", Args: args, Cue: game.CueWon}
}

// Result implements [game.State].
func (s state) Result() (game.Result, bool) {
	result := game.Result{Winners: s.winners()}
	for who := range s.names {
		result.Scores = append(result.Scores, s.cooks[who].points)
	}
	return result, s.over
}

// Summary implements [game.State].
func (s state) Summary() []game.Notice {
	if s.over {
		s.notices = []game.Notice{s.verdict()}
	}
	for who := range s.names {
		c := s.cooks[who]
		s.notify("standing", who, game.Object{"points": c.points, "dishes": len(c.tray), "stars": c.stars})
	}
	return s.notices
}
