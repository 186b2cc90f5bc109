package table

import (
	"context"
	"errors"
	"maps"
	"slices"

	"souschef/game"
)

// maxDependentEdits bounds the work of finding a way on. Nobody wants to lose more entries.
const maxDependentEdits = 8

// WithDependentEdits is for a correction that is refused as [BreaksLater]. It returns the corrections
// of later entries after which it would stand, in the order in which to make
// them, and the correction itself last. It returns nil if it finds no short way.
func (l Log) WithDependentEdits(ctx context.Context, move game.Object) []*Trial {
	var way []*Trial
	for waiting := []game.Object{move}; len(waiting) > 0; {
		if len(way)+len(waiting) > maxDependentEdits+1 {
			return nil
		}
		trial, err := l.Try(ctx, waiting[len(waiting)-1])
		if broken, ok := errors.AsType[*brokenError](err); ok {
			waiting = append(waiting, broken.remedy().With("by", move["by"]))
			continue
		}
		if err != nil {
			return nil
		}
		way, waiting, l = append(way, trial), waiting[:len(waiting)-1], trial.Log
	}
	return way
}

// Move returns the correction that was tried.
func (t *Trial) Move() game.Object { return t.move }

// remedy leaves a field of the refused entry to its default, if that is enough,
// and otherwise strikes the entry.
func (e *brokenError) remedy() game.Object {
	for _, field := range slices.Sorted(maps.Keys(e.entry.Move)) {
		shorter := e.entry.Move.With(field, nil)
		_, _, oldErr := e.entry.Before.Apply(shorter)
		if _, _, newErr := e.state.Apply(shorter); oldErr == nil && newErr == nil {
			return Amend(e.entry.Number, shorter)
		}
	}
	return Strike(e.entry.Number)
}
