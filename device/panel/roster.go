package panel

import (
	"context"

	"souschef/device/app"
	"souschef/device/panel/ui"
	"souschef/device/store/roster"
	"souschef/game"
)

func (p *Panel) openRoster() {
	p.openMenuWithHelp("roster", p.Say("page.view.players"), func() []ui.Item {
		var items []ui.Item
		players := p.options.App.People.All()
		for i, label := range p.NameLabels(roster.Names(players)) {
			items = append(items, ui.Item{Label: label, Choose: func() { p.openPlayer(players[i], label) }})
		}
		return items
	})
	if p.options.App.People.IsFull() {
		p.Toast(p.Say("page.players.full"))
	}
}

func (p *Panel) openPlayer(player roster.Player, label string) {
	remove := func() {
		p.Close()
		p.applyAndSave(func(ctx context.Context) error { return p.options.App.People.Remove(ctx, player.ID) })
	}
	items := []ui.Item{{Label: p.Say("page.players.rename"), Choose: func() {
		p.Close()
		p.askRename(player)
	}}}
	for _, merged := range p.options.App.People.MergedInto(player.ID) {
		items = append(items, ui.Item{Label: p.Say("page.player.unmerge", "name", merged.Name), Choose: func() {
			p.Close()
			p.applyAndSave(func(ctx context.Context) error { return p.options.App.People.Unmerge(ctx, merged.ID) }, p.Say("roster.unmerged"))
		}})
	}
	items = append(items, ui.Item{Label: p.Say("roster.remove"), Choose: func() { p.ConfirmWith(p.Say("roster.really-remove"), p.helpText("remove"), remove) }})
	p.openMenuWithHelp("player", label, ui.Fixed(items...))
}

// askRename asks for a player's new name. It suggests the other players' names too, and choosing
// one of them merges the two players.
func (p *Panel) askRename(player roster.Player) {
	name, people := player.Name, p.options.App.People
	field := game.Field{Kind: game.Text, Min: 1, Max: game.MaxName, Options: people.Names()}
	p.Ask(ui.Question{Path: []string{"rename"}, Field: field, Value: name, Done: func(value any) {
		to, _ := value.(string)
		request := app.Rename{ID: player.ID, From: name, To: to, Merge: people.WouldMerge(name, to)}
		rename := func() {
			if p.Close(); to != name {
				p.applyAndSave(func(ctx context.Context) error { return people.Rename(ctx, request) }, p.Say("roster.renamed", "name", to))
			}
		}
		if request.Merge {
			p.ConfirmWith(p.Say("roster.merge"), p.helpText("merge"), rename)
			return
		}
		rename()
	}})
}
