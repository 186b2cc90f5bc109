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
func (m corrector) preview(entry table.Entry, edit game.Object) {
	if m.game.InPlay {
		m = m.correctInPlay()
	}
	request := app.Request{Move: edit, Seen: app.Seen{Scope: app.Entry, Version: entry.Version}}
	m.Await(func(ctx context.Context) func() {
		proposal, err := m.options.App.Corrections.Propose(ctx, m.game, request)
		if err == nil {
			return func() { m.ask(proposal, func() { m.preview(entry, edit) }) }
		}
		return func() { m.fail(text.ErrorForGame(m.game.Game(), err)) }
	})
}

// ask shows a proposal, with the question on its last page.
func (m corrector) ask(proposal app.Proposal, previewAgain func()) {
	var texts []string
	question := m.Say("correction.ask." + table.Edits(proposal.Move)[0].Name())
	for _, notice := range proposal.Dependent {
		texts = append(texts, m.words.Fill("correction.first."+notice.Code, notice.Args))
	}
	for _, notice := range slices.Concat(proposal.Facts, proposal.Chores) {
		texts = append(texts, m.words.Notice(notice))
	}
	m.ReadAndAsk(texts, question, func() { m.confirm(proposal, previewAgain) })
}

// confirm makes a correction, and leaves its chores on the LCD until a key is pressed.
// If the game in play has changed too much since the preview, it calls previewAgain.
func (m corrector) confirm(proposal app.Proposal, previewAgain func()) {
	m.CloseAll()
	var made app.Proposal
	m.changeThen(func(ctx context.Context) (err error) {
		request := proposal.Confirm
		request.Sender = fromKeys
		made, err = m.options.App.Corrections.Confirm(context.WithoutCancel(ctx), request)
		if err != nil {
			return text.ErrorForGame(m.game.Game(), err)
		}
		return nil
	}, func(err error) {
		switch refusal, refused := errors.AsType[*game.RefusalError](err); {
		case m.snapshot.ID != m.game.ID:
		case refused && refusal.Code == table.Stale:
			previewAgain()
		case err == nil && len(made.Chores) > 0:
			m.Read(m.sentences(made.Chores)...)
		}
	}, m.words.Notice(proposal.What))
}
