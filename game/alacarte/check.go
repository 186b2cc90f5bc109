package alacarte

import (
	"cmp"

	"souschef/game"
)

// check refuses a move that is malformed, whatever the state of play.
func (s *state) check(move game.Object) error {
	if err := vocabulary.Check(move); err != nil {
		return err
	}
	for _, seat := range []string{"player", "rival"} {
		if move.Has(seat) {
			if err := (game.Field{Name: seat, Min: 1, Max: len(s.names)}).Check(move[seat]); err != nil {
				return err
			}
		}
	}
	if moveRules[move.Name()].isAction() && move.Has(spoonsField.Name) && !move.Bool(asPlayedField.Name) {
		return game.RefuseBecause(game.BadMove, "needless-field", game.Object{"field": spoonsField.Name})
	}
	switch cup := move.Text("cup"); move.Name() {
	case "heat":
		return requireOnlyIf(move, move.Text("die") == "choice", "by")
	case "coffee":
		return cmp.Or(
			requireOnlyIf(move, cup == "swap" || cup == "season", "rival"),
			requireOnlyIf(move, cup == "season", "grains"),
			requireOnlyIf(move, cup == "cool", "by"),
			checkShake(move))
	case "shake":
		return checkShake(move)
	case "pick", "fix":
		return checkTiles(move)
	case "score":
		tile := !move.Bool("crepe")
		return cmp.Or(requireOnlyIf(move, tile, "colour"), requireOnlyIf(move, tile, "points"), notForCrepe(move, "star"), notForCrepe(move, "same_roll"))
	}
	return nil
}

// requireOnlyIf refuses a field that is missing where it is needed, or given where it means nothing.
func requireOnlyIf(move game.Object, needed bool, field string) error {
	switch {
	case needed && !move.Has(field):
		return game.RefuseBecause(game.BadMove, "missing-field", game.Object{"field": field})
	case !needed && move.Has(field):
		return game.RefuseBecause(game.BadMove, "needless-field", game.Object{"field": field})
	}
	return nil
}

// notForCrepe refuses a crêpe move that sets a flag which applies only to tiles.
func notForCrepe(move game.Object, flag string) error {
	if move.Bool("crepe") && move.Bool(flag) {
		return game.RefuseBecause(game.BadMove, "needless-field", game.Object{"field": flag})
	}
	return nil
}

// checkShake refuses grains of two spices, since a shaker holds only one.
func checkShake(move game.Object) error {
	colours := 0
	for _, spice := range spices {
		colours += min(move.Group("grains").Int(spice), 1)
	}
	if colours > 1 {
		return game.RefuseBecause(game.BadMove, "two-spices", nil)
	}
	return nil
}
