package panel

import (
	"context"

	"souschef/device/history"
	"souschef/device/panel/ui"
)

func (p *Panel) openDeleted() {
	p.Await(func(ctx context.Context) func() {
		switch games, err := p.options.History.Deleted(ctx); {
		case err != nil:
			return func() { p.showError(err) }
		case len(games) == 0:
			return func() { p.Read(p.Say("history.none-deleted")) }
		default:
			return func() { p.listDeleted(games) }
		}
	})
}

func (p *Panel) listDeleted(games []history.Deleted) {
	p.openMenuWithHelp("deleted", p.Say("page.view.deleted"), func() []ui.Item {
		var items []ui.Item
		for _, g := range games {
			items = append(items, ui.Item{Label: p.gameLabel(g.Game), Choose: func() { p.openDeletedGame(g) }})
		}
		return items
	})
}

func (p *Panel) openDeletedGame(g history.Deleted) {
	undelete := func(ctx context.Context) error { return p.options.App.Scorebook.Undelete(ctx, g.Stored.Order, g.ID) }
	p.openMenuWithHelp("deleted", g.Title(p.Words()), ui.Fixed(
		ui.Item{Label: p.Say("history.undelete"), Choose: func() { p.moveGame(undelete, p.Say("history.undeleted")) }},
		ui.Item{Label: p.Say("history.sheet"), Choose: func() { p.readScoreSheet(g.Game) }},
	))
}

// moveGame deletes a game or brings one back. Either is saved as soon as it is done, even on a
// full SD card, so the confirmation does not wait for other changes.
func (p *Panel) moveGame(move func(context.Context) error, confirmation string) {
	p.CloseAll()
	p.Background(func(ctx context.Context) func(bool) {
		if err := move(ctx); err != nil {
			return func(bool) { p.showError(err) }
		}
		return func(bool) { p.Toast(confirmation) }
	})
}
