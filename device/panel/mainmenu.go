package panel

import "souschef/game"

// ExtraMenu is a [Game] with menu items that do not depend on the game in play.
type ExtraMenu interface {
	// ExtraItems gives those items.
	ExtraItems(*Panel) []Item
}

// openMenu opens the menu that a held back key gives.
func (p *Panel) openMenu() { p.openExplained("menu", p.Say("menu.title"), p.menuItems) }

func (p *Panel) menuItems() []Item {
	var items []Item
	if p.snapshot.Redo != nil {
		items = append(items, Item{p.Say("menu.redo"), func() { p.CloseAndPlay(game.Move(game.Redo)) }})
	}
	newGame := Item{p.Say("menu.new-game"), p.newGame}
	if p.snapshot.State == nil || p.snapshot.Over {
		items = append(items, newGame)
	}
	if p.snapshot.State != nil {
		items = append(items, p.game().Menu(p)...)
		items = append(items, Item{p.Say("menu.log"), p.OpenLatestMoves})
	}
	if p.snapshot.State != nil && !p.snapshot.Over {
		items = append(items, Item{p.Say("menu.checklist"), func() { p.readChecklist(p.snapshot.Game(), p.snapshot.State) }}, newGame)
	}
	for _, name := range p.parts.Table.Games().Names() {
		if extra, ok := p.parts.Games[name].(ExtraMenu); ok {
			items = append(items, extra.ExtraItems(p)...)
		}
	}
	items = append(items, p.historyItems()...)
	if p.parts.Phones.Required() {
		items = append(items, Item{p.Say("phones.title"), p.openPhones})
	}
	items = append(items, p.wifiItems()...)
	items = append(items, Item{p.Say("guide.menu"), p.openRules}, Item{p.Say("menu.settings"), p.openSettings})
	if p.parts.SwitchOff != nil {
		items = append(items, Item{p.Say("power.title"), p.askSwitchOff})
	}
	return items
}

func (p *Panel) readChecklist(name string, state game.State) {
	var texts []string
	for _, step := range state.Checklist() {
		texts = append(texts, p.Words().In(name).Fill("checklist."+step.Code, step.Args))
	}
	p.Read(texts...)
}
