package alacarte

import (
	"slices"

	"souschef/game"
)

const maxTotal = 9999

var cookingFields = []string{"heat", "grains", "cups", "spoons", "shakers"}

func shakerFields() []game.Field {
	fields := grainFields(spices[:], shakerGrains)
	for i := range fields {
		fields[i].Min, fields[i].Default = 1, nil
	}
	return fields
}

// fix makes the box agree with the table.
func (s *state) fix(who int, move game.Object) error {
	c := &s.cooks[who]
	switch {
	case s.scoreOnly && slices.ContainsFunc(cookingFields, move.Has):
		return s.wrongMode()
	case c.pan.dish == nil && (move.Has("heat") || move.Has("grains")):
		return s.refuse("pick-first", who)
	}
	c.pan.heat, c.cups, c.points = move.IntOr("heat", c.pan.heat), move.IntOr("cups", c.cups), move.IntOr("points", c.points)
	if move.Has("grains") {
		c.pan.grains = readGrains(move.Group("grains"))
	}
	s.shakers = readGrains(move.Group("shakers")).orElse(s.shakers)
	if move.Has("spoons") {
		s.giveTurn(who, move.Int("spoons"))
	}

	var changes []game.Notice
	for _, field := range append([]string{"points"}, cookingFields...) {
		if move.Has(field) {
			changes = append(changes, game.Notice{Code: "fixed/" + field, Args: game.Object{"value": move.Int(field), "pan": c.pan.grains.Notice()}})
		}
	}
	s.tell("fix", who, game.Object{"changes": changes})
	return nil
}

func (s *state) giveTurn(who, spoons int) {
	if who != s.turn.who {
		s.turn = turn{who: who}
	}
	// The spoons are all that tells how far a crêpe turn has come.
	s.turn.spoons, s.turn.crepeSteps = spoons, min(max(spoonsATurn-spoons, 0), crepeTurnSteps-1)
}
