package alacarte

import "souschef/game"

const (
	coffeePoints = 1
	coffeeSpoons = 3
)

func (s *state) coffee(who int, move game.Object) error {
	cup, rival, c := move.Text("cup"), move.Int("rival")-1, &s.cooks[who]
	if s.scoreOnly && cup != "point" {
		return s.wrongMode()
	}
	if !s.scoreOnly {
		if err := s.takeCup(who); err != nil {
			return err
		}
	}
	if move.Has("rival") && !s.mayTarget(who, rival, cup) {
		return game.Refuse("bad-target", game.Object{"rival": s.names[rival], "season": cup == "season"})
	}
	switch cup {
	case "point":
		c.points += coffeePoints
		s.notify("coffee-point", who, game.Object{"points": coffeePoints})
	case "spoons":
		s.turn.spoons += coffeeSpoons
		s.notify("coffee-spoons", who, game.Object{"spoons": coffeeSpoons})
	case "swap":
		c.pan, s.cooks[rival].pan = s.cooks[rival].pan, c.pan
		s.notify("coffee-swap", who, game.Object{"rival": s.names[rival]})
		s.notifyStove(who)
		s.notifyStove(rival)
	case "season":
		s.pour(who, rival, "coffee-season", move)
	case "cool":
		c.pan.warm(-move.Int("by"))
		s.notify("coffee-cool", who, c.pan.noticeArgs().With("by", move.Int("by")))
	}
	return nil
}

// takeCup starts a coffee break. If it comes just after the player's last
// spoon, the turn goes back to that player.
func (s *state) takeCup(who int) error {
	if s.endedTurn != nil && s.endedTurn.who == who {
		s.turn = *s.endedTurn
	}
	if err := s.checkCanAct(who); err != nil {
		return err
	}
	switch c := &s.cooks[who]; {
	case s.asPlayed:
		c.cups = max(c.cups-1, 0)
	case c.cups == 0:
		return s.refuse("no-cup", who)
	case s.turn.hadCoffee:
		return s.refuse("coffee-taken", who)
	case c.pan.holdsCrepe():
		return s.refuse("no-coffee", who)
	default:
		c.cups--
	}
	s.turn.hadCoffee = true
	return nil
}

// keepsLateCoffee reports whether the player whose turn has just ended may still take
// coffee after a move. That is so if the move is not part of the next turn: a
// correction, or the choice of a dish after a correction finished one.
func keepsLateCoffee(move game.Object) bool {
	switch move.Name() {
	case "fix":
		return !move.Has("spoons")
	case "pick", "crepe":
		return true
	}
	return false
}

func (s *state) mayTarget(who, rival int, cup string) bool {
	p := s.cooks[rival].pan
	return rival != who && (s.asPlayed || !p.holdsCrepe() && (cup != "season" || p.dish.Spices != Grains{}))
}
