package table

import (
	"context"
	"reflect"
	"slices"

	"souschef/game"
)

// Reversal returns the correction that takes back all that still stands of an earlier one,
// and fits the moves since then to that. It has no edits if nothing is left to take back.
func (l Log) Reversal(ctx context.Context, c *Correction) (Reconciled, error) {
	oldFirst, first := fork(c.before, l.last)
	r := &reconciliation{reconciler: l.reconciler(game.InTyping), was: first.state(), now: first.state()}
	r.path, _ = l.last.since(first)
	r.reconciler.TakeBack(c.Move.Group("pieces"))
	if slices.ContainsFunc(Edits(c.Move), amendsSetup) && !reflect.DeepEqual(oldFirst.setup(), first.setup()) {
		r.edits, r.now = []game.Object{Amend(0, oldFirst.setup())}, oldFirst.state()
	}
	old, _ := c.before.since(oldFirst)
	r.restored = l.restoredMoves(c, onlyMoves(old), onlyMoves(r.path))
	return r.run(ctx)
}

func amendsSetup(edit game.Object) bool { return edit.Name() == game.Amend && entryOf(edit) == 0 }

// fork returns the last position that two ways through a game share, or else the start of each.
func fork(a, b *position) (_, _ *position) {
	for a != b && a.depth+b.depth > 0 {
		if a.depth > b.depth {
			a = a.from
		} else {
			b = b.from
		}
	}
	return a, b
}

func onlyMoves(path []*position) []*position {
	return slices.DeleteFunc(slices.Clone(path), func(p *position) bool { return !p.isMove() })
}

// restoredMoves returns what takes the place of each present entry when a correction is
// taken back. old is the entries just before the correction.
func (l Log) restoredMoves(c *Correction, old, present []*position) map[*position]restoration {
	edits := map[int32]game.Object{}
	for _, edit := range Edits(c.Move) {
		if edit.Name() != game.Insert {
			edits[int32(entryOf(edit))] = edit
		}
	}
	isCorrection := map[int]bool{}
	for made := range l.Corrections() {
		isCorrection[made.Number] = true
	}
	// pass drops some entries from the front of old, and returns the moves of those that were struck.
	pass := func(count int) (struck []game.Object) {
		for _, p := range old[:count] {
			if edits[p.entry].Name() == game.Strike {
				struck = append(struck, p.parse())
			}
		}
		old = old[count:]
		return struck
	}

	restored := map[*position]restoration{}
	for _, p := range present {
		own := restoration{move: p.parse()}
		switch line := int(p.entry) % addedEntryStep; {
		case line == c.Number:
			own.move = nil
		case line < c.Number:
			own.before = pass(slices.IndexFunc(old, func(o *position) bool { return o.entry == p.entry }))
			if reflect.DeepEqual(moveOf(edits[p.entry]), own.move) { // It has not been corrected again.
				own.move = old[0].parse()
			}
			pass(1)
		case !isCorrection[line]:
			own.before, own.playedSince = pass(len(old)), true
		case len(old) > 0 && edits[old[0].entry].Name() == game.Strike && reflect.DeepEqual(old[0].parse(), own.move):
			pass(1) // A later correction has put the struck move back.
		}
		restored[p] = own
	}
	// No edit adds a move at the end, so the last entry becomes the last of the struck moves.
	if struck := pass(len(old)); len(struck) > 0 && len(present) > 0 {
		last := present[len(present)-1]
		moves := slices.Concat(restored[last].before, []game.Object{restored[last].move}, struck)
		restored[last] = restoration{before: moves[:len(moves)-1], move: moves[len(moves)-1]}
	}
	return restored
}

// A restoration is what becomes of one entry when a correction is taken back.
type restoration struct {
	// before are the struck moves that go back in front of it.
	before []game.Object
	// move is the entry's own, or nil to remove it.
	move game.Object
	// playedSince is set if the entry came after the correction, and so may depend on it.
	playedSince bool
}
