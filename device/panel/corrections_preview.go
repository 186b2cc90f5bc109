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
		switch {
		case err == nil:
			return func() { m.ask(proposal, func() { m.preview(entry, edit) }) }
		case proposal.Obstacle != nil:
			return func() { m.Read(append(m.explain(proposal.Obstacle), m.Say("correction.no-way"))...) }
		}
		return func() { m.fail(text.ErrorForGame(m.game.Game(), err)) }
	})
}

// explain names the later move that would not stand, and why.
func (m corrector) explain(obstacle *game.RefusalError) []string {
	texts := []string{m.words.Error(obstacle)}
	if why, ok := obstacle.Cause.Args["why"].(error); ok {
		texts = append(texts, m.words.Error(why))
	}
	return texts
}

// ask shows a proposal, with the question on its last page.
func (m corrector) ask(proposal app.Proposal, previewAgain func()) {
	var texts []string
	question := m.Say("correction.ask." + proposal.Last().Move.Name())
	if proposal.Obstacle != nil {
		texts, question = m.explain(proposal.Obstacle), m.Say("correction.ask.all", "count", len(proposal.Steps))
	}
	for _, step := range proposal.Steps[:len(proposal.Steps)-1] {
		texts = append(texts, m.words.Fill("correction.first."+step.What.Code, step.What.Args))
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
		made, err = m.options.App.Corrections.Confirm(context.WithoutCancel(ctx), app.Request{Move: proposal.Move, Seen: proposal.Seen, Sender: fromKeys})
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
	}, m.words.Notice(proposal.Last().What))
}
