package panel

import (
	"context"

	"souschef/device/app"
	"souschef/device/history"
	"souschef/device/panel/ui"
	"souschef/game"
)

// openCorrector replays a stored game in the background, and then calls done or failed.
func (p *Panel) openCorrector(g history.Game, done func(corrector), failed func(error)) {
	p.Await(func(ctx context.Context) func() {
		opened, err := p.options.App.Scorebook.Open(ctx, g.ID)
		if err != nil {
			return func() { failed(err) }
		}
		return func() { done(p.newCorrector(opened)) }
	})
}

// openStoredMoves lists a game's moves. One that no longer replays can still be read as far as it does.
func (p *Panel) openStoredMoves(g history.Game) {
	p.openCorrector(g, func(c corrector) { p.Open(c.newMoveList()) }, func(error) { p.readMoveLog(g) })
}

func (p *Panel) openCorrections(g history.Game) {
	p.openCorrector(g, func(c corrector) {
		items := []ui.Item{
			{Label: p.Say("correction.setup"), Choose: c.openSetup},
			{Label: p.Say("correction.date"), Choose: func() { p.askGameDate(g) }},
			{Label: p.Say("field.note"), Choose: func() { p.askNote(g) }},
			{Label: p.Say("correction.length"), Choose: func() { p.askLength(g) }},
		}
		if c.game.UndoableCorrection() != nil {
			items = append(items, ui.Item{Label: p.Say("correction.undo"), Choose: c.askUndo})
		}
		p.openMenuWithHelp("corrections", p.Say("correction.corrections"), ui.Fixed(items...))
	}, p.showError)
}

func (c corrector) askUndo() {
	c.Await(func(ctx context.Context) func() {
		proposal, err := c.options.App.Corrections.Propose(ctx, c.game, app.Request{Move: game.Move(game.Undo)})
		if err != nil {
			return func() { c.showError(err) }
		}
		return func() {
			c.ReadAndAsk([]string{c.words.Notice(c.game.Undo.What)}, c.Say("correction.ask.undo"), func() { c.confirm(proposal, func() {}) })
		}
	})
}
