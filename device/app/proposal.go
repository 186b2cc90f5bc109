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

// Propose tries a request's move: an edit, the undo of a correction, or a forgotten
// move at the end. It replays the game, and changes nothing.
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
	case request.Move.Name() == game.Undo && latest != nil:
		p.Move, p.After, p.What = request.Move, latest.Before(), game.Notice{Code: game.Undo, Args: game.Object{"what": latest.What}}
		return p, nil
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
	if g.Undo != nil && table.IsCorrection(g.Undo.Move) {
		for latest := range g.Log.Corrections() {
			return latest
		}
	}
	return nil
}
