package table

import (
	"context"
	"iter"
	"reflect"
	"slices"

	"souschef/game"
)

// lookBack is how many positions before an edit a [game.Reconciler] is given.
const lookBack = checkpointEvery

// Reconciled is one edit with those that depend on it.
type Reconciled struct {
	// Move is the whole correction. Its first edit is the one that was asked for.
	Move game.Object
	// Dependent describes the other edits, the removals first, with the codes and the
	// arguments of an edit's own notice. It leaves out those that no player would notice.
	Dependent []game.Notice
}

// Reconcile returns the correction that makes an edit, and fits the other entries to it.
// It refuses an edit whose own move the rules do not accept.
func (l Log) Reconcile(ctx context.Context, edit game.Object, slip game.Slip) (Reconciled, error) {
	r, err := l.newReconciliation(edit, slip)
	if err != nil {
		return Reconciled{}, err
	}
	return r.run(ctx)
}

func (r *reconciliation) run(ctx context.Context) (Reconciled, error) {
	for i, p := range r.path {
		yieldPeriodically(i)
		if err := ctx.Err(); err != nil {
			return Reconciled{}, err
		}
		if err := r.visit(i, p); err != nil {
			return Reconciled{}, err
		}
		if len(r.edits) > MaxEdits {
			return Reconciled{}, tooManyEdits()
		}
	}
	move := Correct(r.edits...)
	if pieces := r.reconciler.Pieces(); pieces != nil {
		move["pieces"] = pieces
	}
	if _, _, err := encodeMove(move); err != nil {
		return Reconciled{}, tooManyEdits()
	}
	return Reconciled{move, slices.Concat(r.removed, r.changed)}, nil
}

// ReconcileLast returns a forgotten move in the form in which it can follow all the others.
func (l Log) ReconcileLast(move game.Object) game.Object {
	revision := game.Revision{New: move, Edited: true, Was: l.state, Now: l.state, Later: func(func(_, _ game.Object) bool) {}}
	if moves := l.reconciler(game.AtTable).Reconcile(revision); len(moves) == 1 {
		return moves[0]
	}
	return move
}

func (l Log) reconciler(slip game.Slip) game.Reconciler {
	if rules, ok := l.rules.(game.Reconcilable); ok {
		return rules.Reconciler(slip)
	}
	return unchanged{}
}

// unchanged is the reconciler of a game that has none of its own.
type unchanged struct{}

func (unchanged) TakeBack(game.Object) {}

func (unchanged) Pieces() game.Object { return nil }

func (unchanged) Reconcile(r game.Revision) []game.Object {
	if r.New == nil {
		return nil
	}
	return []game.Object{r.New}
}

// A reconciliation replays a game with and without an edit, side by side.
type reconciliation struct {
	reconciler game.Reconciler
	edit       game.Object
	target     *position
	path       []*position
	was, now   game.State
	// restored is set, in place of edit and target, when a correction is taken back.
	restored map[*position]restoration

	edits            []game.Object
	removed, changed []game.Notice
}

func (l Log) newReconciliation(edit game.Object, slip game.Slip) (*reconciliation, error) {
	target, err := l.target(edit)
	if err != nil {
		return nil, err
	}
	if err := l.Check(edit); err != nil {
		return nil, err
	}
	first := target
	for first.from != nil && target.depth-first.depth < lookBack {
		first = first.from
	}
	edit = edit.With("by", nil)
	r := &reconciliation{reconciler: l.reconciler(slip), edit: edit, target: target, was: first.state(), edits: []game.Object{edit}}
	r.path, _ = l.last.since(first)
	if r.now = r.was; target.from == nil {
		start, err := l.restart(moveOf(edit))
		if err != nil {
			return nil, err
		}
		r.now = start.state()
	}
	return r, nil
}

// visit reconciles the position at an index of the path.
func (r *reconciliation) visit(index int, p *position) error {
	if !p.isMove() {
		r.was, r.now = restored(r.was, *p.clock), restored(r.now, *p.clock)
		return nil
	}
	old := p.parse()
	revision := game.Revision{Old: old, New: old}
	if p == r.target && r.edit.Name() == game.Insert {
		if err := r.revise(p, game.Revision{New: moveOf(r.edit), Edited: true}, r.later(index, false)); err != nil {
			return err
		}
	} else if p == r.target {
		revision.New, revision.Edited = moveOf(r.edit), true
	}
	return r.revise(p, revision, r.later(index+1, true))
}

// later yields the entries from an index of the path, as in [game.Revision.Later].
func (r *reconciliation) later(from int, withEdit bool) iter.Seq2[game.Object, game.Object] {
	return func(yield func(old, edited game.Object) bool) {
		for _, p := range r.path[from:] {
			if !p.isMove() {
				continue
			}
			old := p.parse()
			edited := old
			switch {
			case p != r.target || !withEdit:
			case r.edit.Name() != game.Insert:
				edited = moveOf(r.edit)
			case !yield(nil, moveOf(r.edit)):
				return
			}
			if !yield(old, edited) {
				return
			}
		}
	}
}

// revise plays what the reconciler puts in an entry's place, and notes the edits for that.
func (r *reconciliation) revise(p *position, revision game.Revision, later iter.Seq2[game.Object, game.Object]) error {
	restored, isRestored := r.restored[p]
	moves, number := []game.Object{restored.move}, int(p.entry)
	r.add(number, restored.before)
	revision.Was, revision.Now, revision.Later = r.was, r.now, later
	if !isRestored || restored.playedSince {
		moves = r.reconciler.Reconcile(revision)
	}
	var old []game.Notice
	if revision.Old != nil {
		r.was, old, _ = r.was.Apply(revision.Old) // The log has only moves that stand.
	}
	var kept game.Object
	if len(moves) > 0 {
		kept = moves[len(moves)-1]
		r.add(number, moves[:len(moves)-1])
	}
	if revision.Edited {
		return r.playEdited(kept)
	}

	what, err := r.play(kept)
	if err != nil {
		kept = game.Fit(kept, revision.Was, r.now)
		what, _ = r.play(kept) // It fits.
	}
	switch {
	case kept == nil:
		r.edits = append(r.edits, Strike(number))
		r.removed = append(r.removed, game.Notice{Code: game.Strike, Args: game.Object{"what": old[0]}})
	case !reflect.DeepEqual(kept, revision.Old):
		r.edits = append(r.edits, Amend(number, kept))
		// Trying the new move in the old state leaves out the differences that earlier entries cause.
		reworded := what
		if _, notices, err := revision.Was.Apply(kept); err == nil {
			reworded = notices[0]
		}
		if !reflect.DeepEqual(reworded, old[0]) {
			r.changed = append(r.changed, game.Notice{Code: game.Amend, Args: game.Object{"what": old[0], "to": what}})
		}
	}
	return nil
}

// add inserts those of some moves that stand before an entry.
func (r *reconciliation) add(before int, moves []game.Object) {
	for _, move := range moves {
		if what, err := r.play(move); move != nil && err == nil {
			r.edits = append(r.edits, Insert(before, move))
			r.changed = append(r.changed, game.Notice{Code: game.Insert, Args: game.Object{"to": what}})
		}
	}
}

// playEdited plays the edit's own move, in the form that the reconciler has given it.
func (r *reconciliation) playEdited(move game.Object) error {
	if r.edit.Name() == game.Strike {
		return nil
	}
	if move == nil { // The rules then say why it cannot stand.
		move = moveOf(r.edit)
	}
	r.edits[0] = r.edit.With(editKinds[r.edit.Name()].move, move)
	_, err := r.play(move)
	return err
}

// play makes a move in the corrected game, unless it is nil, and describes it.
func (r *reconciliation) play(move game.Object) (game.Notice, error) {
	if move == nil {
		return game.Notice{}, nil
	}
	state, notices, err := r.now.Apply(move)
	if err != nil {
		return game.Notice{}, err
	}
	r.now = state
	return notices[0], nil
}
