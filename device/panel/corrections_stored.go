package panel

import (
	"context"
	"time"

	"souschef/device/app"
	"souschef/device/history"
	"souschef/device/panel/ui"
	"souschef/game"
)

// The years that a game's date can be set to.
const firstYear, lastYear = 2000, 2199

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
			{Label: p.Say("correction.date"), Choose: func() { p.askDate(g) }},
			{Label: p.Say("field.note"), Choose: func() { p.askNote(g) }},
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

func (p *Panel) askDate(g history.Game) {
	was := g.Date
	if was.IsZero() {
		was = time.Date(min(max(p.Now().Year(), firstYear), lastYear), p.Now().Month(), p.Now().Day(), 12, 0, 0, 0, p.Now().Location())
	}
	p.Open(p.NewForm(ui.Form{
		Path:   []string{"date"},
		Given:  game.Object{"year": was.Year(), "month": int(was.Month()), "day": was.Day()},
		Fields: []game.Field{{Name: "year", Min: firstYear, Max: lastYear}, {Name: "month", Min: 1, Max: 12}, {Name: "day", Min: 1, Max: 31}},
		Done: func(answer game.Object) {
			date := time.Date(answer.Int("year"), time.Month(answer.Int("month")), answer.Int("day"), was.Hour(), was.Minute(), was.Second(), 0, was.Location())
			if date.Day() != answer.Int("day") {
				p.Refuse(p.Say("correction.no-such-day"))
				return
			}
			p.label(g, func(g *history.Game) { g.Date = date }, p.Say("correction.dated", "date", date.Format(time.DateOnly)))
		},
	}))
}

func (p *Panel) askNote(g history.Game) {
	p.Ask(ui.Question{Path: []string{"game-note"}, Field: app.NoteField, Value: g.Note, Done: func(value any) {
		note, _ := value.(string)
		p.label(g, func(g *history.Game) { g.Note = note }, p.Say("correction.noted"))
	}})
}

// label changes a game's date or its note. It reads the other afresh, since a phone may have changed that.
func (p *Panel) label(listed history.Game, edit func(*history.Game), confirmation string) {
	p.changeGame(func(ctx context.Context, listed history.Game) error {
		g, err := p.options.History.Find(ctx, listed.ID)
		if err != nil {
			return err
		}
		edit(&g)
		return p.options.App.Scorebook.Label(ctx, app.Request{Seen: app.Seen{Game: g.ID}}, g.Date, g.Note)
	}, listed, confirmation)
}
