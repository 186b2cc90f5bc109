package app

import (
	"cmp"
	"context"

	"souschef/device/table"
	"souschef/game"
)

// Corrections changes earlier entries of the game in play, or of a stored game.
// A screen shows the players a [Proposal], and then confirms it.
type Corrections struct {
	scorebook *Scorebook
	comparers map[string]Comparer
}

// Confirm carries out a proposal, whose Move and Seen the request must have. It
// returns the proposal as it was made, with up-to-date figures. That has no steps
// if the request was a retry.
func (c *Corrections) Confirm(ctx context.Context, request Request) (made Proposal, err error) {
	err = c.scorebook.change(ctx, request.Seen.Game, func(target editable, id string) error {
		g := Game{target.Snapshot(), c.scorebook.inPlay(id)}
		p, err := c.Propose(ctx, g, Request{Move: signed(request, g)})
		if err != nil || p.Seen != request.Seen {
			_, err := target.SubmitContext(ctx, request.refusedWith(game.Refuse(table.Stale, nil)))
			return err
		}
		made = p
		// Once the first step is made, the others must follow.
		return p.submit(context.WithoutCancel(ctx), target, request)
	})
	return made, err
}

// apply makes one edit with no preview, for a screen that itself shows what changes.
func (c *Corrections) apply(ctx context.Context, request Request) error {
	id := cmp.Or(request.Seen.Game, c.scorebook.table.Snapshot().ID)
	return c.scorebook.change(ctx, id, func(target editable, id string) error {
		g := Game{target.Snapshot(), c.scorebook.inPlay(id)}
		request.Seen.Game, request.Move = id, signed(request, g)
		edit, err := prepare(g, request)
		checked := request.refusedWith(err)
		if err == nil {
			request.Move = edit
			checked = request.forTable()
		}
		_, err = target.SubmitContext(ctx, checked)
		return err
	})
}

// signed returns a request's correction with the seat of its sender. A phone has
// a seat only in the game on the table.
func signed(request Request, g Game) game.Object {
	if seat := request.Sender.Seat; seat > 0 && g.InPlay && table.IsCorrection(request.Move) && !request.Move.Has("by") {
		return request.Move.With("by", seat)
	}
	return request.Move
}

// submit makes a proposal's steps. Only the last has the request's key, so that a
// retry after some of the others is stale, and is previewed afresh.
func (p Proposal) submit(ctx context.Context, target editable, asked Request) error {
	for i, step := range p.Steps {
		request := Request{Move: step.Move, Sender: asked.Sender, Seen: Seen{Game: p.Seen.Game, Scope: Entry, Version: step.version}}
		if i == len(p.Steps)-1 {
			request.Key = asked.Key
		}
		// An undo names no entry, and dependent edits must not be made for nothing.
		if i == 0 && (p.Obstacle != nil || step.Move.Name() == game.Undo) {
			request.Seen = Seen{Game: p.Seen.Game, Scope: WholeGame, Revision: p.revision}
		}
		if _, err := target.SubmitContext(ctx, request.forTable()); err != nil {
			return err
		}
	}
	return nil
}
