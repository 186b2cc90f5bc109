package app

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"reflect"

	"souschef/device/table"
	"souschef/game"
)

// A Proposal is a correction that has been tried but not yet made.
type Proposal struct {
	// Confirm is the request that confirms it, but for its Key and Sender.
	Confirm Request
	// Move is the whole correction, and After the state that it leaves.
	Move  game.Object
	After game.State
	// What describes the edit that was asked for, and Dependent those that follow from it.
	// See [table.Reconciled].
	What      game.Notice
	Dependent []game.Notice
	// Facts say what turns out differently, and Chores what to put right on the table.
	// A game that is stored or over has no chores.
	Facts, Chores []game.Notice
	// AskSlip is set if the request named no slip, and the answer would change something.
	// The proposal is then the one for [game.InTyping].
	AskSlip bool
	// StartsClock is set if the clock would run afterwards, and does not now.
	StartsClock bool
}

// TakeBack returns the move that proposes to take back the correction of a number.
// It is an undo if that is the last step, and otherwise a further correction.
func TakeBack(number int) game.Object { return game.Move(game.Undo).With("entry", number) }

// Propose tries a request's move: an edit, an undo of a correction, a [TakeBack], or a
// forgotten move at the end. It replays the game, and changes nothing.
func (c *Corrections) Propose(ctx context.Context, g Game, request Request) (Proposal, error) {
	p, err := c.try(ctx, g, request)
	if err != nil {
		return Proposal{}, err
	}
	p.Facts, p.Chores = c.describe(g, p.Move, p.After)
	if ran, runs := game.ClockOf(g.State).Running, game.ClockOf(p.After).Running; g.InPlay {
		if ran && !runs && table.IsCorrection(p.Move) {
			return Proposal{}, game.Refuse(table.MovesClock, nil)
		}
		p.StartsClock = runs && !ran
	}
	if request.Slip == "" && table.IsEdit(request.Move) {
		p.AskSlip = c.slipMatters(ctx, g, p)
	}
	p.Confirm.Seen = Seen{Game: g.ID, Scope: Preview, Version: p.fingerprint(g)}
	return p, ctx.Err()
}

func (c *Corrections) try(ctx context.Context, g Game, request Request) (Proposal, error) {
	p := Proposal{Confirm: Request{Move: request.Move, Slip: cmp.Or(request.Slip, game.InTyping)}}
	switch latest := g.UndoableCorrection(); {
	case table.IsEdit(request.Move):
		var err error
		if p.Confirm.Move, err = c.prepare(g, request); err == nil {
			err = p.tryEdit(ctx, g.Log)
		}
		return p, err
	case request.Move.Name() == game.Undo && latest != nil && request.Move.IntOr("entry", latest.Number) == latest.Number:
		p.Move, p.After, p.What = game.Move(game.Undo), latest.Before(), undone(latest)
		return p, nil
	case request.Move.Name() == game.Undo && request.Move.Has("entry"):
		err := p.tryReversal(ctx, g.Log)
		return p, err
	case !g.InPlay || g.State == nil:
		return p, game.RefuseBecause(game.BadMove, "not-in-play", nil)
	}
	p.Move = g.Log.ReconcileLast(request.Move)
	after, notices, err := g.State.Apply(p.Move)
	if err == nil {
		p.After, p.What = after, notices[0]
	}
	return p, err
}

// tryEdit fills in the correction for the edit of p.Confirm.
func (p *Proposal) tryEdit(ctx context.Context, log table.Log) error {
	reconciled, err := log.Reconcile(ctx, p.Confirm.Move, p.Confirm.Slip)
	if err != nil {
		return err
	}
	return p.tryReconciled(ctx, log, reconciled)
}

// tryReversal fills in the correction for the [TakeBack] of p.Confirm.
func (p *Proposal) tryReversal(ctx context.Context, log table.Log) error {
	for earlier := range log.Corrections() {
		if earlier.Number != p.Confirm.Move.Int("entry") {
			continue
		}
		reconciled, err := log.Reversal(ctx, earlier)
		if err != nil {
			return err
		}
		if len(table.Edits(reconciled.Move)) == 0 {
			return errNoChange()
		}
		err = p.tryReconciled(ctx, log, reconciled)
		p.What = undone(earlier)
		return err
	}
	return game.Refuse(table.Stale, nil)
}

func undone(c *table.Correction) game.Notice {
	return game.Notice{Code: game.Undo, Args: game.Object{"what": c.What}}
}

func (p *Proposal) tryReconciled(ctx context.Context, log table.Log, reconciled table.Reconciled) error {
	p.Move, p.Dependent = reconciled.Move.With("by", p.Confirm.Move["by"]), reconciled.Dependent
	trial, err := log.Try(ctx, p.Move)
	if err == nil {
		p.After, p.What = trial.State(), trial.What
	}
	return err
}

// slipMatters reports whether the other slip would lead to other edits, or leave other things to put right.
func (c *Corrections) slipMatters(ctx context.Context, g Game, typing Proposal) bool {
	other, err := g.Log.Reconcile(ctx, typing.Confirm.Move, game.AtTable)
	if err != nil {
		return false
	}
	if !reflect.DeepEqual(table.Edits(other.Move), table.Edits(typing.Move)) {
		return true
	}
	_, chores := c.describe(g, other.Move, typing.After)
	return !reflect.DeepEqual(chores, typing.Chores)
}

// fingerprint is equal for two proposals that a player would take for the same. It
// leaves out the totals, since every other player's entry moves those.
func (p Proposal) fingerprint(g Game) string {
	hash := sha256.New()
	version, _ := g.Log.Version(p.Confirm.Move)
	fmt.Fprint(hash, p.Confirm.Move.With("by", nil), p.Confirm.Slip, version, p.StartsClock)
	if p.Move.Name() == game.Undo {
		fmt.Fprint(hash, p.What)
	}
	for _, notice := range p.Dependent {
		fmt.Fprint(hash, notice.Code, notice.Args["what"])
	}
	for _, fact := range p.Facts {
		fmt.Fprint(hash, fact.Code)
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:8])
}

// UndoableCorrection returns the correction that an undo would take back, or nil.
func (g Game) UndoableCorrection() *table.Correction {
	if g.Undo == nil {
		return nil
	}
	return g.Undo.Correction
}
