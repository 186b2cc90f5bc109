package game

import (
	"iter"
	"maps"
	"slices"
)

// Corrections change earlier moves of any game. Like undo, they never reach the
// rules: the caller replays the game with the change made. Amend, Strike and Insert
// are one edit each, and Correct is a list of them that is made as one.
const (
	Amend   = "amend"
	Strike  = "strike"
	Insert  = "insert"
	Correct = "correct"
)

// Slip says what was wrong when an entry needs correcting.
type Slip string

const (
	// InTyping means that the pieces were right, and only the entry was wrong.
	InTyping Slip = "typing"
	// AtTable means that the pieces were wrong too, as when a reward was never taken.
	AtTable Slip = "table"
)

// Reconcilable is [Rules] that know how later entries depend on an earlier one.
// Players do what the box tells them, so the entries after a slip rest on it. In
// any other game, each later move is only made to [Fit].
type Reconcilable interface {
	// Reconciler returns a new one, for one correction.
	Reconciler(Slip) Reconciler
}

// A Reconciler fits a game's entries to one edit.
type Reconciler interface {
	// TakeBack is called first if an earlier correction is being taken back, with that
	// one's pieces. Reconcile is then given only the entries that were played since.
	TakeBack(pieces Object)
	// Reconcile is given each entry in order, from a few dozen before the edit. It
	// returns the moves that take the entry's place: none to remove it, and otherwise
	// the entry itself, changed or not, after any moves to add before it. Nothing
	// can be added before the move that the edit itself adds.
	Reconcile(Revision) []Object
	// Pieces is called last. It returns how many of each kind of piece the players must add
	// to match the corrected game, or nil if the states before and after it tell that.
	Pieces() Object
}

// Revision is one entry of a game that is being corrected.
type Revision struct {
	// Old is the move as the log has it, and is nil for the one that the edit adds.
	// New is the move as the edit leaves it, and is nil for the one that it strikes.
	Old, New Object
	// Edited is set on the one entry that the edit concerns. An edit of the set-up has none.
	Edited bool
	// Was and Now are the states before the entry, without and with the correction.
	Was, Now State
	// Later yields Old and New of each entry that follows.
	Later iter.Seq2[Object, Object]
}

// Fit returns a move that was made in the state was, in a form that the state now
// accepts: as it is, or else with one field left to its default. Failing that it returns nil.
func Fit(move Object, was, now State) Object {
	if Accepts(now, move) {
		return move
	}
	for _, field := range slices.Sorted(maps.Keys(move)) {
		if shorter := move.With(field, nil); Accepts(was, shorter) && Accepts(now, shorter) {
			return shorter
		}
	}
	return nil
}

// Accepts reports whether a move can be made in a state.
func Accepts(state State, move Object) bool {
	_, _, err := state.Apply(move)
	return err == nil
}
