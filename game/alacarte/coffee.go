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
		s.tell("coffee-point", who, game.Object{"points": coffeePoints})
	case "spoons":
		s.turn.spoons += coffeeSpoons
		s.tell("coffee-spoons", who, game.Object{"spoons": coffeeSpoons})
	case "swap":
		c.pan, s.cooks[rival].pan = s.cooks[rival].pan, c.pan
		s.tell("coffee-swap", who, game.Object{"rival": s.names[rival]})
		s.tell("stove", who, c.pan.reading())
		s.tell("stove", rival, s.cooks[rival].pan.reading())
	case "season":
		s.pour(who, rival, "coffee-season", move)
	case "cool":
		c.pan.warm(-move.Int("by"))
		s.tell("coffee-cool", who, c.pan.reading().With("by", move.Int("by")))
	}
	return nil
}

// takeCup starts a coffee break. One that comes just after the player's last
// spoon takes the turn back.
func (s *state) takeCup(who int) error {
	if s.ended != nil && s.ended.who == who {
		s.turn = *s.ended
	}
	if err := s.mayAct(who); err != nil {
		return err
	}
	switch c := &s.cooks[who]; {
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

func (s *state) mayTarget(who, rival int, cup string) bool {
	p := s.cooks[rival].pan
	return rival != who && !p.holdsCrepe() && (cup != "season" || p.dish.Spices != Grains{})
}
