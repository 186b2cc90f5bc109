package panel

import (
	"context"

	"souschef/device/panel/ui"
	"souschef/game"
)

func (p *Panel) openRoster() {
	p.openExplained("roster", p.Say("roster.title"), func() []ui.Item {
		var items []ui.Item
		names := p.options.History.Roster.Names()
		for i, label := range p.NameLabels(names) {
			items = append(items, ui.Item{Label: label, Choose: func() { p.openPlayer(names[i], label) }})
		}
		return items
	})
}

func (p *Panel) openPlayer(name, label string) {
	remove := func() {
		p.Close()
		p.change(func(ctx context.Context) error { return p.options.History.RemovePlayer(ctx, name) })
	}
	p.openExplained("player", label, ui.Fixed(
		ui.Item{Label: p.Say("roster.rename"), Choose: func() {
			p.Close()
			p.askRename(name)
		}},
		ui.Item{Label: p.Say("roster.remove"), Choose: func() { p.ConfirmWith(p.Say("roster.really-remove"), p.about("remove"), remove) }},
	))
}

// askRename offers the other players' names too, and choosing one merges the two.
func (p *Panel) askRename(name string) {
	field := game.Field{Kind: game.Text, Min: 1, Max: game.MaxName, Options: p.options.History.Roster.Names()}
	p.Ask(ui.Question{Path: []string{"rename"}, Field: field, Value: name, Done: func(value any) {
		to, _ := value.(string)
		rename := func() {
			if p.Close(); to != name {
				p.change(func(ctx context.Context) error { return p.options.History.Rename(ctx, name, to) }, p.Say("roster.renamed", "name", to))
			}
		}
		if p.options.History.Merges(name, to) {
			p.ConfirmWith(p.Say("roster.merge"), p.about("merge"), rename)
			return
		}
		rename()
	}})
}
