package rush

import (
	"slices"

	"souschef/game"
)

var _ game.EventMatcher = Rules{}

// SameEvent implements [game.EventMatcher]. Tips, draws and purchases never match:
// several cooks make them at once, and a question would cost them time in the round.
func (Rules) SameEvent(earlier, later game.Object) bool {
	agree := func(fields ...string) bool {
		return !slices.ContainsFunc(fields, func(field string) bool { return earlier[field] != later[field] })
	}
	switch later.Name() {
	case "tally", "count":
		return earlier.Name() == "tally" || earlier.Name() == "count"
	case "place":
		return later.Has("glass") && agree("move", "glass")
	case "served", "unfinished":
		return later.Has(ownerField.Name) && agree("move", ownerField.Name, "coins", "prestige")
	}
	return false
}
