package alacarte

import (
	"cmp"
	"slices"

	"souschef/game"
)

// A Replacement is a tile of the recipe book that was mistyped, with its correction.
type Replacement struct {
	Old Dish `json:"old"`
	New Dish `json:"new"`
}

// replacesField holds the tile of the recipe book that a move's dish corrects. It has no effect on play.
var replacesField = game.Field{Name: "replaces", Kind: game.Group, Optional: true, Parts: DishField().Parts}

// checkTiles refuses a move whose dish, or the tile that it replaces, cannot be a tile.
func checkTiles(move game.Object) error {
	switch dish := readDish(move.Group("dish")); {
	case move.Has(replacesField.Name):
		return cmp.Or(requireOnlyIf(move, true, "dish"), dish.check(), readDish(move.Group(replacesField.Name)).check())
	case move.Has("dish"):
		return dish.check()
	}
	return nil
}

func (s *state) noteReplacement(move game.Object) {
	if move.Has(replacesField.Name) {
		replacement := Replacement{Old: readDish(move.Group(replacesField.Name)), New: readDish(move.Group("dish"))}
		s.replacedTiles = append(slices.Clip(s.replacedTiles), replacement)
	}
}
