package panel

import (
	"context"

	"souschef/game"
)

// nameLabels gives names as the items of a menu, after its cursor.
func (p *Panel) nameLabels(names []string) []string { return p.Words().Labels(names, p.size.Columns-1) }

func (p *Panel) openRoster() {
	p.openExplained("roster", p.Say("roster.title"), func() []Item {
		var items []Item
		names := p.parts.History.Roster.Names()
		for i, label := range p.nameLabels(names) {
			items = append(items, Item{label, func() { p.openPlayer(names[i], label) }})
		}
		return items
	})
}

func (p *Panel) openPlayer(name, label string) {
	remove := func() {
		p.Close()
		p.change(func(ctx context.Context) error { return p.parts.History.RemovePlayer(ctx, name) })
	}
	p.openExplained("player", label, Fixed(
		Item{p.Say("roster.rename"), func() {
			p.Close()
			p.askRename(name)
		}},
		Item{p.Say("roster.remove"), func() { p.confirm("remove", p.Say("roster.really-remove"), remove) }},
	))
}

// askRename offers the other players' names too, and choosing one merges the two.
func (p *Panel) askRename(name string) {
	field := game.Field{Kind: game.Text, Min: 1, Max: game.MaxName, Options: p.parts.History.Roster.Names()}
	p.Open(editor{panel: p, words: p.Words()}.edit([]string{"rename"}, field, name, callbacks{cancel: p.Close, accept: func(value any) {
		to, _ := value.(string)
		rename := func() {
			if p.Close(); to != name {
				p.change(func(ctx context.Context) error { return p.parts.History.Rename(ctx, name, to) }, p.Say("roster.renamed", "name", to))
			}
		}
		if p.parts.History.Merges(name, to) {
			p.confirm("merge", p.Say("roster.merge"), rename)
			return
		}
		rename()
	}}))
}
