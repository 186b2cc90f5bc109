package panel

import (
	"context"
	"errors"
	"slices"

	"souschef/device/app"
	"souschef/device/table"
	"souschef/device/text"
	"souschef/game"
)

// preview shows what an edit of an entry would change, and makes it if the players agree.
func (c corrector) preview(entry table.Entry, edit game.Object) {
	if c.game.InPlay {
		c = c.correctInPlay()
	}
	request := app.Request{Move: edit, Seen: app.Seen{Scope: app.Entry, Version: entry.Version}}
	c.Await(func(ctx context.Context) func() {
		proposal, err := c.options.App.Corrections.Propose(ctx, c.game, request)
		if err == nil {
			return func() { c.ask(proposal, func() { c.preview(entry, edit) }) }
		}
		return func() { c.showError(text.ErrorForGame(c.game.Game(), err)) }
	})
}

// ask shows a proposal, with the question on its last page.
func (c corrector) ask(proposal app.Proposal, previewAgain func()) {
	var texts []string
	question := c.Say("correction.ask." + table.Edits(proposal.Move)[0].Name())
	for _, notice := range proposal.Dependent {
		texts = append(texts, c.words.Fill("correction.first."+notice.Code, notice.Args))
	}
	for _, notice := range slices.Concat(proposal.Facts, proposal.Chores) {
		texts = append(texts, c.words.Notice(notice))
	}
	c.ReadAndAsk(texts, question, func() { c.confirm(proposal, previewAgain) })
}

// confirm makes a correction, and leaves its chores on the LCD until a key is pressed.
// If the game in play has changed too much since the preview, it calls previewAgain.
func (c corrector) confirm(proposal app.Proposal, previewAgain func()) {
	c.CloseAll()
	var made app.Proposal
	c.applyAndSaveThen(func(ctx context.Context) (err error) {
		request := proposal.Confirm
		request.Sender = fromKeys
		made, err = c.options.App.Corrections.Confirm(context.WithoutCancel(ctx), request)
		if err != nil {
			return text.ErrorForGame(c.game.Game(), err)
		}
		return nil
	}, func(err error) {
		switch refusal, refused := errors.AsType[*game.RefusalError](err); {
		case c.snapshot.ID != c.game.ID:
		case refused && refusal.Code == table.Stale:
			previewAgain()
		case err == nil && len(made.Chores) > 0:
			c.Read(c.noticeTexts(made.Chores)...)
		}
	}, c.words.Notice(proposal.What))
}
