package app

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"

	"souschef/device/table"
	"souschef/game"
)

// A Proposal is a correction that has been tried but not yet made.
type Proposal struct {
	// Move and Seen are for the request that confirms it.
	Move game.Object
	Seen Seen
	// Steps end with the edit that was asked for. Any before it are edits of later
	// entries, without which it would not stand.
	Steps []Step
	// Obstacle is why the edit does not stand alone, or nil.
	Obstacle *game.RefusalError
	Changes
	// StartsClock is set if the clock would run afterwards, and does not now.
	StartsClock bool

	revision int64
}

// A Step is one move of a [Proposal].
type Step struct {
	Move game.Object
	What game.Notice
	// version is that of the entry which the move names, after the steps before it.
	version string
}

// Last returns the step that was asked for.
func (p Proposal) Last() Step { return p.Steps[len(p.Steps)-1] }

// Propose tries a request's move: an edit, the undo of a correction, or a forgotten
// move at the end. It replays the game, and changes nothing. If a later move would
// not stand and no few edits cure that, it returns the error and the Obstacle.
func (c *Corrections) Propose(ctx context.Context, g Game, request Request) (Proposal, error) {
	p := Proposal{Move: request.Move, revision: g.Revision}
	var after game.State
	var err error
	switch latest := g.UndoableCorrection(); {
	case table.IsCorrection(p.Move):
		if p.Move, err = prepare(g, request); err == nil {
			after, err = p.tryEdit(ctx, g.Log)
		}
	case p.Move.Name() == game.Undo && latest != nil:
		p.Steps, after = []Step{{Move: p.Move, What: game.Notice{Code: game.Undo, Args: game.Object{"what": latest.What}}}}, latest.Before()
	case !g.InPlay || g.State == nil:
		err = game.RefuseBecause(game.BadMove, "not-in-play", nil)
	default:
		var notices []game.Notice
		if after, notices, err = g.State.Apply(p.Move); err == nil {
			p.Steps = []Step{{Move: p.Move, What: notices[0]}}
		}
	}
	if err != nil {
		return p, err
	}

	p.Changes = c.compare(g.Game(), g.State, after)
	switch ran, runs := game.ClockOf(g.State).Running, game.ClockOf(after).Running; {
	case !g.InPlay:
		p.Chores = nil
	case ran && !runs && table.IsCorrection(p.Move):
		return Proposal{}, game.Refuse(table.MovesClock, nil)
	default:
		p.StartsClock = runs && !ran
	}
	p.Seen = Seen{Game: g.ID, Scope: Preview, Version: p.fingerprint()}
	return p, nil
}

// tryEdit fills in the steps and any obstacle, and returns the state after the steps.
func (p *Proposal) tryEdit(ctx context.Context, original table.Log) (game.State, error) {
	trial, err := original.Try(ctx, p.Move)
	trials := []*table.Trial{trial}
	if refusal, refused := errors.AsType[*game.RefusalError](err); refused && refusal.Code == table.BreaksLater {
		p.Obstacle, trials = refusal, original.WithDependentEdits(ctx, p.Move)
	}
	if err != nil && (p.Obstacle == nil || trials == nil) {
		return nil, err
	}
	log := original
	for _, trial := range trials {
		step := Step{Move: trial.Move(), What: trial.What}
		step.version, _ = log.Version(step.Move)
		// Players know an entry as the log has it now, and not as earlier steps leave it.
		if known, err := original.Target(step.Move); err == nil && known.Number != 0 {
			step.What.Args = step.What.Args.With("what", known.Notices[0])
		}
		p.Steps, log = append(p.Steps, step), trial.Log
	}
	return log.State(), nil
}

// fingerprint is equal for two proposals that a player would take for the same. It
// leaves out the figures, since every other player's entry moves the totals.
func (p Proposal) fingerprint() string {
	hash := sha256.New()
	for _, step := range p.Steps {
		fmt.Fprint(hash, step.Move.With("by", nil), step.version)
		if step.Move.Name() == game.Undo {
			fmt.Fprint(hash, step.What)
		}
	}
	for _, change := range slices.Concat(p.Facts, p.Chores) {
		fmt.Fprint(hash, change.Code)
	}
	fmt.Fprint(hash, p.StartsClock)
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
