package rush

import "souschef/game"

// lowestPrestige is the last step of the track on which the restaurant survives.
const lowestPrestige = -4

// Goal is what the team must have at the end.
type Goal struct {
	Orders   int `json:"orders"`
	Coins    int `json:"coins"`
	Prestige int `json:"prestige"`
	// Special is a demand in words, which the players judge.
	Special string `json:"special,omitempty"`
}

// fullGoal is the objective card together with what every game demands.
func (s *setup) fullGoal() Goal {
	if !s.economy {
		return Goal{Orders: s.goal.Orders}
	}
	return Goal{s.goal.Orders, max(s.goal.Coins, 1), max(s.goal.Prestige, 1), s.goal.Special}
}

// needed is how far the team is from its full goal.
func (s *state) needed() Goal {
	needed := s.fullGoal()
	needed.Orders = max(needed.Orders-s.orders, 0)
	if s.economy {
		needed.Coins = max(needed.Coins-s.coins(), 0)
		needed.Prestige = max(needed.Prestige-s.prestige, 0)
	}
	return needed
}

// collapsed reports whether prestige has fallen too low to go on. It is checked once a
// round, after wages, so that the order in which things were entered never decides a
// game.
func (s *state) collapsed() bool { return s.economy && s.prestige < lowestPrestige }

func (s *state) verdict() game.Notice {
	switch {
	case s.won:
		return game.Notice{Code: "won", Cue: game.CueWon}
	case s.timer:
		return game.Notice{Code: "lost-timer", Cue: game.CueLost}
	case s.collapsed():
		return game.Notice{Code: "collapse", Args: game.Object{"lowest": lowestPrestige}, Cue: game.CueLost}
	}
	reasons := make([]game.Term, len(s.missed))
	for i, reason := range s.missed {
		reasons[i] = game.Term(reason)
	}
	return game.Notice{Code: "lost", Args: game.Object{"missed": reasons}, Cue: game.CueLost}
}

func (s *state) lossReasons(specialMet bool) []string {
	if s.collapsed() {
		return []string{"collapse"}
	}
	var missed []string
	missedIf := func(short bool, reason string) {
		if short {
			missed = append(missed, reason)
		}
	}
	needed := s.needed()
	missedIf(needed.Orders > 0, "orders")
	missedIf(needed.Coins > 0, "coins")
	missedIf(needed.Prestige > 0, "prestige")
	missedIf(len(s.glassesWith(away)) > 0, "wages")
	missedIf(needed.Special != "" && !specialMet, "special")
	return missed
}

// Result implements [game.State].
func (s state) Result() (game.Result, bool) {
	result := game.Result{Winners: []int{}}
	if s.won {
		for seat := range s.players {
			result.Winners = append(result.Winners, seat+1)
		}
	}
	return result, s.phase == Over
}

// Summary implements [game.State].
func (s state) Summary() []game.Notice {
	goal := s.fullGoal()
	head := game.Notice{Code: "standing", Args: game.Object{"round": s.sheet.Round, "rounds": s.rounds, "phase": game.Term(s.phase)}}
	if s.phase == Over {
		head = s.verdict()
	}
	if s.timer {
		return append([]game.Notice{head}, notice("timer-only", nil)...)
	}
	return append([]game.Notice{head}, notice("totals", game.Object{
		"orders": s.orders, "coins": s.coins(), "prestige": s.prestige, "economy": s.economy,
		"goalOrders": goal.Orders, "goalCoins": goal.Coins, "goalPrestige": goal.Prestige,
	})...)
}
