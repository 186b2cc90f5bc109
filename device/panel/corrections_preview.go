package panel

import (
	"context"
	"errors"

	"souschef/device/app"
	"souschef/device/panel/ui"
	"souschef/device/table"
	"souschef/device/text"
	"souschef/game"
)

// previewEdit previews an edit of an entry, which is refused if that entry has changed meanwhile.
func (c corrector) previewEdit(entry table.Entry, edit game.Object) {
	c.preview(app.Request{Move: edit, Seen: app.Seen{Scope: app.Entry, Version: entry.Version}})
}

// preview shows what a correction would change, and makes it if the players agree.
func (c corrector) preview(request app.Request) {
	if c.game.InPlay {
		c = c.correctInPlay()
	}
	c.Await(func(ctx context.Context) func() {
		proposal, err := c.options.App.Corrections.Propose(ctx, c.game, request)
		return func() {
			switch {
			case err != nil:
				c.showError(text.ErrorForGame(c.game.Game(), err))
			case proposal.AskSlip:
				c.askSlip(request)
			default:
				c.askToConfirm(proposal, func() { c.preview(request) })
			}
		}
	})
}

// askSlip asks whether only the entry was wrong or the table too, and then previews the request.
func (c corrector) askSlip(request app.Request) {
	var items []ui.Item
	for _, slip := range app.Slips() {
		answered := request
		answered.Slip = slip
		items = append(items, ui.Item{Label: c.words.Say("correction.slip." + string(slip)), Choose: func() { c.preview(answered) }})
	}
	c.ShowMenu(c.words.Say("correction.slip.ask"), c.words.Say("correction.slip.help"), ui.Fixed(items...))
}

// askToConfirm shows a proposal, with the question on its last page.
func (c corrector) askToConfirm(proposal app.Proposal, previewAgain func()) {
	texts := proposal.DescribeDependent(c.words)
	for _, fact := range proposal.Facts {
		texts = append(texts, c.words.Notice(fact))
	}
	if proposal.StartsClock {
		texts = append(texts, c.Say("correction.starts-clock"))
	}
	edit := game.Insert // A move at the end is added too.
	if table.IsCorrection(proposal.Move) {
		edit = proposal.Confirm.Move.Name()
	}
	c.ReadAndAsk(texts, c.Say("correction.ask."+edit), func() { c.confirm(proposal, previewAgain) })
}

// confirm makes a correction, and then shows what to put right on the table.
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
