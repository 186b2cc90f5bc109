package alacarte

import (
	"slices"

	"souschef/game"
)

func hasServed(tray []Dish, colour string) bool {
	return slices.ContainsFunc(tray, func(d Dish) bool { return !d.Crepe && d.HasColour(colour) })
}

func (s *state) checkCanPick(who int) error {
	if s.cooks[who].pan.dish != nil {
		return s.refuse("nothing-to-pick", who)
	}
	return nil
}

func (s *state) pick(who int, move game.Object) error {
	if err := s.checkCanPick(who); err != nil {
		return err
	}
	c, dish := &s.cooks[who], readDish(move.Group("dish"))
	if hasServed(c.tray, dish.Colour) && !move.Bool("repeat") {
		return game.Refuse("colour-taken", game.Object{"name": s.names[who], "colour": game.Term(dish.Colour)})
	}
	c.pan.dish, c.hasPicked = &dish, true
	if move.Bool("new") {
		s.newTiles = append(slices.Clip(s.newTiles), dish)
		c.pan.newTile = len(s.newTiles)
	}
	s.noteReplacement(move)
	s.notify("pick", who, dish.noticeArgs())
	return nil
}

func (s *state) noDish(who int, _ game.Object) error {
	if err := s.checkCanPick(who); err != nil {
		return err
	}
	s.notify("no-dish", who, nil)
	s.over = true
	return nil
}

// Choices returns those of the owner's tiles that a seat can pick. They are not in a
// pan, on a tray or in the bin. Their colour is new to the player or, if repeat is set,
// one that the player has served. Two tiles may be identical, so each use removes only
// one.
func (v View) Choices(tiles []Dish, seat int, repeat bool) []Dish {
	left := slices.DeleteFunc(slices.Clone(tiles), func(d Dish) bool { return hasServed(v.Players[seat-1].Tray, d.Colour) != repeat })
	for _, used := range v.Used() {
		if i := slices.Index(left, used); i >= 0 {
			left = slices.Delete(left, i, i+1)
		}
	}
	return left
}

// Used returns the dishes that are on a tray, in the bin or in a pan.
func (v View) Used() []Dish {
	var used []Dish
	for _, outcome := range v.Outcomes {
		used = append(used, outcome.Dish)
	}
	for _, p := range v.Players {
		if p.Dish != nil {
			used = append(used, *p.Dish)
		}
	}
	return used
}
