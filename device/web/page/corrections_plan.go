package page

import (
	"context"
	"crypto/sha256"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"souschef/device/history"
	"souschef/device/table"
	"souschef/device/web/page/ui"
	"souschef/game"
)

// mending gives the move that a place's form or link stands for.
func (p place) mending(typed game.Object, remove bool) game.Object {
	switch {
	case p.kind == undoing:
		return game.Move(game.Undo)
	case p.kind == atEnd:
		return typed
	case p.kind == beforeEntry:
		return table.Insert(p.entry.Number, p.timed(typed))
	case remove:
		return table.Strike(p.entry.Number)
	case p.isSetup():
		return table.Amend(0, typed)
	case typed.Name() != p.entry.Move.Name():
		return table.Amend(p.entry.Number, p.timed(typed))
	}
	return table.Amend(p.entry.Number, p.withoutPadding(typed))
}

// timed gives a new move the time of the entry, if the rules take it then.
func (p place) timed(move game.Object) game.Object {
	before, isTimed := p.entry.Before.(game.Timed)
	if !isTimed || !before.Clock().Running {
		return move
	}
	stamped := before.Stamp(move, clockOf(p.entry.After).Elapsed)
	if _, _, err := before.Apply(stamped); err != nil {
		return move
	}
	return stamped
}

// withoutPadding drops what a form has added to the entry to no effect. Such a
// value would be pinned, and no longer follow a mending of an earlier move.
func (p place) withoutPadding(move game.Object) game.Object {
	full, _, err := p.entry.Before.Apply(move)
	if err != nil {
		return move
	}
	for _, name := range slices.Sorted(maps.Keys(move)) {
		if p.entry.Move.Has(name) || name == playerField { // Whose it was shows in the log alone.
			continue
		}
		if short, _, err := p.entry.Before.Apply(move.With(name, nil)); err == nil && reflect.DeepEqual(short.View(), full.View()) {
			move = move.With(name, nil)
		}
	}
	// There may be padding within a group too.
	if _, notices, _ := p.entry.Before.Apply(move); reflect.DeepEqual(notices, p.entry.Notices) && reflect.DeepEqual(full.View(), p.entry.After.View()) {
		return p.entry.Move
	}
	return move
}

func clockOf(state game.State) game.Clock {
	if timed, ok := state.(game.Timed); ok {
		return timed.Clock()
	}
	return game.Clock{}
}

// A plan is what one tap on a preview would do.
type plan struct {
	history.Plan
	history.Changes
	startsClock bool
}

// plan tries a mending, an undo of one, or a move at the end.
func (s *Site) plan(ctx context.Context, g history.Mendable, move game.Object) (plan, error) {
	var p plan
	var err error
	switch latest := undoable(g); {
	case table.IsMending(move):
		p.Plan, err = g.Plan(ctx, move)
	case move.Name() == game.Undo && latest != nil:
		what := game.Notice{Code: game.Undo, Args: game.Object{"what": latest.What}}
		p.Steps, p.After = []history.PlannedStep{{Move: move, What: what}}, latest.Unmended()
	default:
		var notices []game.Notice
		if p.After, notices, err = g.State().Apply(move); err == nil {
			p.Steps = []history.PlannedStep{{Move: move, What: notices[0]}}
		}
	}
	if err != nil {
		return p, err
	}

	p.Changes = s.options.History.Compare(nameOf(g), g.State(), p.After)
	if !g.InPlay {
		p.Chores = nil
		return p, nil
	}
	was, is := clockOf(g.State()).Running, clockOf(p.After).Running
	if was && !is && table.IsMending(move) {
		return p, game.Refuse(table.MovesClock, nil)
	}
	p.startsClock = is && !was
	return p, nil
}

// digest is the same for two plans that a player would take for the same. It
// leaves out the figures, since every other phone's entry moves the totals. The
// reply has the chores as they really are.
func (p plan) digest() string {
	hash := sha256.New()
	for _, step := range p.Steps {
		fmt.Fprint(hash, step.Move.With("by", nil), step.Version)
		if step.Move.Name() == game.Undo {
			fmt.Fprint(hash, step.What)
		}
	}
	for _, change := range slices.Concat(p.Facts, p.Chores) {
		fmt.Fprint(hash, change.Code)
	}
	fmt.Fprint(hash, p.startsClock)
	return fmt.Sprintf("%x", hash.Sum(nil)[:8])
}

// preview is a plan in words.
type preview struct {
	What string
	// Setup tells each field of the set-up that changes.
	Setup                []string
	Facts, Chores, WayOn []string
	StartsClock          bool
	// Why tells of the later move that would not stand, and Broken is that entry's address.
	Why, Broken string
	// Confirm is nil if there is no way on.
	Confirm *ui.Form
}

func (s *Site) preview(scene *ui.Scene, at place, move game.Object) (*preview, error) {
	if move.Name() == game.Amend && reflect.DeepEqual(move.Group("to"), at.entry.Move) {
		return nil, game.RefuseBecause(game.BadMove, "no-change", nil)
	}
	p, err := s.plan(scene.Context(), at.Mendable, move)
	if err != nil {
		return nil, err
	}
	last := p.Steps[len(p.Steps)-1]
	v := &preview{What: proposalOf(scene, last), Facts: scene.Sentences(p.Facts), Chores: scene.Sentences(p.Chores), StartsClock: p.startsClock}
	if at.isSetup() {
		v.Setup = s.setupChanges(scene, at.entry.Move, move.Group("to"))
	}
	label := scene.Words.Say("page.mend.confirm")
	if p.Obstacle != nil {
		v.Why, v.Broken = ui.Explain(scene.Words, p.Obstacle), at.mendLinks.entry(p.Obstacle.Cause.Args.Int("entry"))
		for _, step := range p.Steps[:len(p.Steps)-1] {
			v.WayOn = append(v.WayOn, scene.Words.Fill("page.mend.also."+step.What.Code, step.What.Args))
		}
		label = scene.Words.Say("page.mend.confirm-all")
	}
	sent := game.Object{"id": at.ID, "mending": move, "version": last.Version, "previewed": p.digest(), "back": at.back}
	v.Confirm = new(scene.NewForm("mend", label, sent, nil))
	v.Confirm.Primary, v.Confirm.Seen, v.Confirm.CountIn = true, at.Revision, p.startsClock
	return v, nil
}

// proposalOf words a step as one that is still to be made.
func proposalOf(scene *ui.Scene, step history.PlannedStep) string {
	if table.IsMending(step.Move) || step.Move.Name() == game.Undo {
		return scene.Words.Fill("page.mend.will."+step.What.Code, step.What.Args)
	}
	return scene.Words.Say("page.mend.will.add", "to", step.What)
}
