package page

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"souschef/device/internal/history"
	"souschef/device/internal/table"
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
		if p.entry.Move.Has(name) {
			continue
		}
		if short, _, err := p.entry.Before.Apply(move.With(name, nil)); err == nil && reflect.DeepEqual(short.View(), full.View()) {
			move = move.With(name, nil)
		}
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
	// steps end with the move that was asked for. Those before it are the way on.
	steps []step
	// broken is why the move cannot stand without them, or nil.
	broken *game.RefusalError
	history.Changes
	startsClock bool
}

type step struct {
	move game.Object
	what game.Notice
	// version is that of the entry which the move names.
	version string
}

// plan tries a mending, an undo of one, or a move at the end.
func (s *Site) plan(ctx context.Context, g history.Mendable, move game.Object) (plan, error) {
	var p plan
	var after game.State
	switch latest := undoable(g); {
	case table.IsMending(move):
		trial, err := g.Try(ctx, move)
		trials := []*table.Trial{trial}
		if refusal, ok := errors.AsType[*game.RefusalError](err); ok && refusal.Code == table.BreaksLater {
			p.broken, trials = refusal, g.WayOn(ctx, move)
		}
		if err != nil && (p.broken == nil || trials == nil) {
			return p, err
		}
		log := g.Log
		for _, trial := range trials {
			p.steps = append(p.steps, step{trial.Move(), trial.What, versionOf(log, trial.Move())})
			log = trial.Log
		}
		after = log.State()
	case move.Name() == game.Undo && latest != nil:
		what := game.Notice{Code: game.Undo, Args: game.Object{"what": latest.What}}
		p.steps, after = []step{{move: move, what: what}}, latest.Unmended()
	default:
		state, notices, err := g.State().Apply(move)
		if err != nil {
			return p, err
		}
		p.steps, after = []step{{move: move, what: notices[0]}}, state
	}

	p.Changes = s.parts.History.Compare(nameOf(g), g.State(), after)
	if !g.InPlay {
		p.Chores = nil
		return p, nil
	}
	was, is := clockOf(g.State()).Running, clockOf(after).Running
	if was && !is && table.IsMending(move) {
		return p, game.Refuse(table.MovesClock, nil)
	}
	p.startsClock = is && !was
	return p, nil
}

func versionOf(log table.Log, mending game.Object) string {
	entry, err := log.Find(mending.IntOr("entry", mending.Int("before")))
	if err != nil { // A mending that was tried names an entry or else the set-up.
		entry = log.Setup()
	}
	return entry.Version
}

// digest is the same for two plans that a player would take for the same. It
// leaves out the facts' figures: at a clean-up, each phone's entry moves the totals.
func (p plan) digest() string {
	hash := sha256.New()
	for _, step := range p.steps {
		fmt.Fprint(hash, step.move.With("by", nil), step.version)
		if step.move.Name() == game.Undo {
			fmt.Fprint(hash, step.what)
		}
	}
	for _, fact := range p.Facts {
		fmt.Fprint(hash, fact.Code)
	}
	fmt.Fprint(hash, p.Chores, p.startsClock)
	return fmt.Sprintf("%x", hash.Sum(nil)[:8])
}

// preview is a plan in words.
type preview struct {
	What                 string
	Facts, Chores, WayOn []string
	StartsClock          bool
	// Why tells of the later move that would not stand, and Broken is that entry's address.
	Why, Broken string
	// Confirm is nil if there is no way on.
	Confirm *Form
}

func (s *Site) preview(scene *Scene, at place, move game.Object) (*preview, error) {
	if move.Name() == game.Amend && reflect.DeepEqual(move.Group("to"), at.entry.Move) {
		return nil, game.RefuseBecause(game.BadMove, "no-change", nil)
	}
	p, err := s.plan(scene.ctx, at.Mendable, move)
	if err != nil {
		return nil, err
	}
	last := p.steps[len(p.steps)-1]
	v := &preview{What: scene.proposal(last), Facts: scene.sentences(p.Facts), Chores: scene.sentences(p.Chores), StartsClock: p.startsClock}
	label := scene.Words.Say("page.mend.confirm")
	if p.broken != nil {
		v.Why, v.Broken = Explain(scene.Words, p.broken), at.mendLinks.entry(p.broken.Cause.Args.Int("entry"))
		for _, step := range p.steps[:len(p.steps)-1] {
			v.WayOn = append(v.WayOn, scene.Words.Fill("page.mend.also."+step.what.Code, step.what.Args))
		}
		label = scene.Words.Say("page.mend.confirm-all")
	}
	sent := game.Object{"id": at.ID, "mending": move, "version": last.version, "previewed": p.digest(), "back": at.back}
	v.Confirm = new(scene.NewForm("mend", label, sent, nil))
	v.Confirm.Primary, v.Confirm.Seen = true, at.Revision
	return v, nil
}

// proposal words a step as one that is still to be made.
func (s *Scene) proposal(step step) string {
	if table.IsMending(step.move) || step.move.Name() == game.Undo {
		return s.Words.Fill("page.mend.will."+step.what.Code, step.what.Args)
	}
	return s.Words.Say("page.mend.will.add", "to", step.what)
}
