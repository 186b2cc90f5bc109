package app

import (
	"cmp"
	"context"

	"souschef/device/table"
	"souschef/device/text"
	"souschef/game"
)

// Corrections changes earlier entries of the game in play, or of a stored game.
// A screen shows the players a [Proposal], and then confirms it.
type Corrections struct {
	scorebook *Scorebook
	games     map[string]GameAdvice
	amenders  map[string]Amender
}

// Slips returns the answers to the question of [Proposal.AskSlip], the usual one first.
func Slips() []game.Slip { return []game.Slip{game.InTyping, game.AtTable} }

// DescribeDependent returns a sentence for each dependent edit, the removals first. It
// leaves out a change after which the entry reads the same.
func (p Proposal) DescribeDependent(words text.Printer) []string {
	var sentences []string
	for _, edit := range p.Dependent {
		old, _ := edit.Args["what"].(game.Notice)
		changed, _ := edit.Args["to"].(game.Notice)
		if edit.Code != game.Amend || words.Notice(old) != words.Notice(changed) {
			sentences = append(sentences, words.Fill("correction.also."+edit.Code, edit.Args))
		}
	}
	return sentences
}

// Confirm carries out a proposal, given its Confirm request. It returns the proposal as
// it was made, with up-to-date figures, or a zero one if the request was a retry.
func (c *Corrections) Confirm(ctx context.Context, request Request) (made Proposal, err error) {
	err = c.scorebook.change(ctx, request.Seen.Game, func(target editable, id string) error {
		g := Game{target.Snapshot(), c.scorebook.inPlay(id)}
		p, err := c.Propose(ctx, g, Request{Move: signed(request, g), Slip: cmp.Or(request.Slip, game.InTyping)})
		if err != nil || p.Confirm.Seen != request.Seen {
			_, err := target.SubmitContext(ctx, request.refusedWith(game.Refuse(table.Stale, nil)))
			return err
		}
		request.Move, request.Seen = p.Move, Seen{Game: id, Scope: WholeGame, Revision: g.Revision}
		if g.Clock.Running && table.IsCorrection(p.Move) { // Moves come too fast to insist on none.
			request.Seen.Scope = Entry
			request.Seen.Version, _ = g.Log.Version(p.Move)
		}
		_, err = target.SubmitContext(ctx, request.forTable())
		made = p
		return err
	})
	return made, err
}

// apply makes one edit with no preview, for a screen that itself shows what changes.
func (c *Corrections) apply(ctx context.Context, request Request) error {
	id := cmp.Or(request.Seen.Game, c.scorebook.table.Snapshot().ID)
	return c.scorebook.change(ctx, id, func(target editable, id string) error {
		g := Game{target.Snapshot(), c.scorebook.inPlay(id)}
		request.Seen.Game, request.Move = id, signed(request, g)
		edit, err := c.prepare(g, request)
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
	corrects := table.IsCorrection(request.Move) || request.Move.Name() == game.Undo
	if seat := request.Sender.Seat; seat > 0 && g.InPlay && corrects && !request.Move.Has("by") {
		return request.Move.With("by", seat)
	}
	return request.Move
}
