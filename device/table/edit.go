package table

import (
	"maps"
	"math"
	"slices"

	"souschef/game"
)

// MaxEdits is the most edits that one correct move may have.
const MaxEdits = 300

// maxPieces bounds each count in the pieces of a correct move.
const maxPieces = 1_000_000

// addedEntryStep separates the numbers of the entries that one correction adds. The
// first takes the correction's own number, and no line of a game file reaches the second.
const addedEntryStep = 1_000_000

// An editKind names the fields of an edit.
type editKind struct {
	// entry holds the number of the entry, and move the new move, if there is one.
	entry, move string
}

var editKinds = map[string]editKind{
	game.Amend:  {"entry", "to"},
	game.Strike: {"entry", ""},
	game.Insert: {"before", "add"},
}

// IsEdit reports whether a move is an amend, a strike or an insert.
func IsEdit(move game.Object) bool {
	_, is := editKinds[move.Name()]
	return is
}

// IsCorrection reports whether a move is an edit, or a list of them.
func IsCorrection(move game.Object) bool { return IsEdit(move) || move.Name() == game.Correct }

// Amend returns the edit that changes an entry. For 0, to is a set-up.
func Amend(entry int, to game.Object) game.Object {
	return game.Move(game.Amend).With("entry", entry).With("to", to)
}

// Strike returns the edit that removes an entry.
func Strike(entry int) game.Object { return game.Move(game.Strike).With("entry", entry) }

// Insert returns the edit that adds a move just before an entry.
func Insert(before int, add game.Object) game.Object {
	return game.Move(game.Insert).With("before", before).With("add", add)
}

// Correct returns the correction that makes several edits as one. It is described by the first.
func Correct(edits ...game.Object) game.Object {
	return game.Move(game.Correct).With("edits", game.List(edits...))
}

// Edits returns the edits of a correction.
func Edits(correction game.Object) []game.Object {
	if correction.Name() == game.Correct {
		return game.Items[game.Object](correction, "edits")
	}
	return []game.Object{correction}
}

// entryOf returns the number of the entry that an edit names.
func entryOf(edit game.Object) int { return edit.Int(editKinds[edit.Name()].entry) }

// moveOf returns the move or the set-up that an edit brings, or nil for a strike.
func moveOf(edit game.Object) game.Object { return edit.Group(editKinds[edit.Name()].move) }

// Check refuses a correction that is malformed.
func (l Log) Check(move game.Object) error {
	if l.last == nil {
		return game.Refuse(NoGame, nil)
	}
	by := game.Field{Name: "by", Optional: true, Min: 1, Max: len(seatsOf(l.last.setup()))}
	if move.Name() != game.Correct {
		return checkEdit(move, by)
	}
	list, _ := move["edits"].([]any)
	_, piecesIsObject := move["pieces"].(game.Object)
	switch edits := Edits(move); {
	case !move.Has("edits"):
		return game.RefuseMissing(game.BadMove, "edits", move)
	case len(list) > MaxEdits:
		return tooManyEdits()
	case len(edits) == 0 || len(edits) != len(list) || slices.ContainsFunc(edits, func(edit game.Object) bool { return !IsEdit(edit) }):
		return game.RefuseBecause(game.BadMove, "not-edits", game.Object{"field": "edits"})
	case move.Has("pieces") && !piecesIsObject:
		return game.RefuseBecause(game.BadMove, "not-a-move", game.Object{"field": "pieces"})
	}
	for _, kind := range slices.Sorted(maps.Keys(move.Group("pieces"))) {
		count := game.Field{Name: "pieces", Min: -maxPieces, Max: maxPieces}
		if err := count.Check(move.Group("pieces")[kind]); err != nil {
			return err
		}
	}
	for _, edit := range Edits(move) {
		if err := checkEdit(edit, by); err != nil {
			return err
		}
	}
	return game.Vocabulary{game.Correct: {by}}.Check(move.With("edits", nil).With("pieces", nil))
}

func checkEdit(edit game.Object, by game.Field) error {
	kind := editKinds[edit.Name()]
	fields := game.Vocabulary{edit.Name(): {{Name: kind.entry, Min: math.MinInt32, Max: math.MaxInt32}, by}}
	if kind.move == "" {
		return fields.Check(edit)
	}
	switch _, isObject := edit[kind.move].(game.Object); {
	case !edit.Has(kind.move):
		return game.RefuseMissing(game.BadMove, kind.move, edit)
	case !isObject:
		return game.RefuseBecause(game.BadMove, "not-a-move", game.Object{"field": kind.move})
	}
	return fields.Check(edit.With(kind.move, nil))
}

func tooManyEdits() error {
	return game.RefuseBecause(TooLarge, "too-many-edits", game.Object{"max": MaxEdits})
}

// target returns the position of the entry that an edit names.
func (l Log) target(edit game.Object) (*position, error) {
	switch {
	case l.last == nil:
		return nil, game.Refuse(NoGame, nil)
	case entryOf(edit) == 0 && edit.Name() == game.Amend:
		return l.start(), nil
	}
	return l.find(entryOf(edit))
}
