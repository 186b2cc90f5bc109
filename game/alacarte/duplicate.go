package alacarte

import "souschef/game"

var _ game.EventMatcher = Rules{}

// SameEvent implements [game.EventMatcher]. It matches two picks of one tile, and one
// cook's actions of one kind. Their figures may differ, since either may be misread.
func (Rules) SameEvent(earlier, later game.Object) bool {
	switch name := later.Name(); {
	case name != earlier.Name():
		return false
	case name == "pick":
		return readDish(earlier.Group("dish")) == readDish(later.Group("dish"))
	default:
		return (moveRules[name].isAction() || name == "score") && seatOf(earlier) == seatOf(later)
	}
}
