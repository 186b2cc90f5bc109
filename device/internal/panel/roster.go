package panel

import (
	"context"

	"souschef/device/internal/text"
	"souschef/game"
)

func (p *Panel) openRoster() {
	p.Open(p.NewMenu(p.Say("roster.title"), func() []Item {
		var items []Item
		for _, name := range p.parts.History.Roster.Names() {
			items = append(items, Item{text.Plain(name), func() { p.askRename(name) }})
		}
		return items
	}))
}

// askRename offers the other players' names too, and choosing one merges the two.
func (p *Panel) askRename(name string) {
	field := game.Field{Kind: game.Text, Min: 1, Max: game.MaxName, Options: p.parts.History.Roster.Names()}
	p.Open(editor{p, p.Words(), nil}.edit([]string{"rename"}, field, name, callbacks{cancel: p.Close, accept: func(value any) {
		to, _ := value.(string)
		rename := func() {
			if p.Close(); to != name {
				p.change(func(ctx context.Context) error { return p.parts.History.Rename(ctx, name, to) })
			}
		}
		if p.parts.History.Merges(name, to) {
			p.Confirm(p.Say("roster.merge"), rename)
			return
		}
		rename()
	}}))
}
