package alacarte

import "souschef/game"

// A correction can leave the box's bookkeeping at odds with what happened at the table:
// it may no longer be the player's turn, or a pan may turn out to have been empty or
// ruined. These fields let such an action stand.
var (
	// asPlayedField accepts an action whatever the turn and the pans.
	asPlayedField = flag("as_played")
	// spoonsField goes with it, and first gives the player the turn with that many spoons.
	// A player with no spoons leaves another's turn as it is.
	spoonsField = game.Field{Name: "spoons", Optional: true, Max: maxCount}
)

// actionFields returns the fields of a move that a player makes on their turn.
func actionFields(own ...game.Field) []game.Field {
	return append(append([]game.Field{player}, own...), asPlayedField, spoonsField)
}

// asPlayed returns an action with those fields. spoons is a number, or nil to leave it out.
func asPlayed(move game.Object, spoons any) game.Object {
	return move.With(asPlayedField.Name, true).With(spoonsField.Name, spoons)
}

// plain returns an action without those fields.
func plain(move game.Object) game.Object {
	if !move.Has(asPlayedField.Name) {
		return move
	}
	return move.With(asPlayedField.Name, nil).With(spoonsField.Name, nil)
}

func (s *state) isOutOfTurn(move game.Object) bool {
	return move.Bool(asPlayedField.Name) && move.Int(spoonsField.Name) == 0 && seatOf(move) != s.turn.who
}

// applyAsPlayed applies an action that has [asPlayedField].
func (s *state) applyAsPlayed(rule rule, move game.Object) error {
	s.asPlayed = true
	if s.isOutOfTurn(move) {
		defer func(present turn) { s.turn = present }(s.turn)
	} else if move.Has(spoonsField.Name) {
		s.giveTurn(seatOf(move), move.Int(spoonsField.Name))
		s.endedTurn = nil
	}
	return rule.apply(s, seatOf(move), move)
}
