package table

import (
	"slices"

	"souschef/device/text"
	"souschef/game"
)

// Seats are the players of one game, by names that all differ.
type Seats struct {
	// Game is its ID.
	Game  string
	Names []string
	// New are the names that were given just now. The others were given earlier,
	// when they may have meant someone else.
	New []string
}

// seatsOf returns the names that the rules are told, and that every screen therefore shows.
func seatsOf(setup game.Object) []string {
	return text.DistinctNames(game.Items[string](setup, "players"))
}

// reportSeats reports a game's players to [Options.Seated]. Those who were not in the earlier set-up are new.
func (t *Table) reportSeats(id string, setup, before game.Object) {
	if t.onSeated != nil {
		old := seatsOf(before)
		t.onSeated(Seats{id, seatsOf(setup), slices.DeleteFunc(seatsOf(setup), func(name string) bool { return slices.Contains(old, name) })})
	}
}

// namedBefore returns the set-up that [Table.reportSeats] compares with after a move.
// An undo or a redo only brings back names that the game has had.
func namedBefore(move []byte, before, after game.Object) game.Object {
	if parsed, err := Parse(move, game.BadMove); err != nil || !IsCorrection(parsed) {
		return after
	}
	return before
}

// checkNames refuses a name that cannot be seen. A stored game may have one.
func checkNames(setup game.Object) error {
	if slices.ContainsFunc(game.Items[string](setup, "players"), text.IsBlank) {
		return game.RefuseBecause(game.BadSetup, "name-blank", nil)
	}
	return nil
}
