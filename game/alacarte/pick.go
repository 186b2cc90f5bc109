package alacarte

import (
	"slices"

	"souschef/game"
)

func hasServed(tray []Dish, colour string) bool {
	return slices.ContainsFunc(tray, func(d Dish) bool { return !d.Crepe && d.HasColour(colour) })
}

func (s *state) mayPick(who int) error {
	if s.cooks[who].pan.dish != nil {
		return s.refuse("nothing-to-pick", who)
	}
	return nil
}

func (s *state) pick(who int, move game.Object) error {
	if err := s.mayPick(who); err != nil {
		return err
	}
	c, dish := &s.cooks[who], readDish(move.Group("dish"))
	if hasServed(c.tray, dish.Colour) && !move.Bool("repeat") {
		return game.Refuse("colour-taken", game.Object{"name": s.names[who], "colour": game.Term(dish.Colour)})
	}
	c.pan.dish, c.hasPicked = &dish, true
	s.tell("pick", who, game.Object{
		"dish": dish.Notice(), "count": dish.Points, "low": dish.Heat[0], "high": dish.Heat[1], "spices": dish.Spices.Notice(),
	})
	return nil
}

func (s *state) noDish(who int, _ game.Object) error {
	if err := s.mayPick(who); err != nil {
		return err
	}
	s.tell("no-dish", who, nil)
	s.over = true
	return nil
}
