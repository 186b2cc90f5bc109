package alacarte

import "souschef/game"

// A correction can leave the box's bookkeeping at odds with what happened at the table:
// it may no longer be the player's turn, or a pan may turn out to have been empty or
// ruined. These fields let such an action stand.
var (
	// asPlayedField accepts an action whatever the turn and the pans.
	asPlayedField = flag("as_played")
	// spoonsField goes with it, and first gives the player the turn with that many spoons.
	spoonsField = game.Field{Name: "spoons", Optional: true, Max: maxCount}
)

// actionFields returns the fields of a move that a player makes on their turn.
func actionFields(own ...game.Field) []game.Field {
	return append(append([]game.Field{player}, own...), asPlayedField, spoonsField)
}

func asPlayed(move game.Object, spoons int) game.Object {
	return move.With(asPlayedField.Name, true).With(spoonsField.Name, spoons)
}

// beginAction notes whether a move is as played, and hands the turn to its player if it says so.
func (s *state) beginAction(who int, move game.Object) {
	if s.asPlayed = move.Bool(asPlayedField.Name); s.asPlayed && move.Has(spoonsField.Name) {
		s.giveTurn(who, move.Int(spoonsField.Name))
		s.endedTurn = nil
	}
}
