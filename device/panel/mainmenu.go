package panel

import (
	"souschef/device/panel/ui"
	"souschef/game"
)

// ExtraMenu is a [Game] with menu items that do not depend on the game in play.
type ExtraMenu interface {
	// ExtraItems returns the items to add to the main menu.
	ExtraItems(*Panel) []ui.Item
}

// openMainMenu opens the main menu, which players reach by holding back.
func (p *Panel) openMainMenu() { p.openMenuWithHelp("menu", p.Say("menu.title"), p.menuItems) }

func (p *Panel) menuItems() []ui.Item {
	var items []ui.Item
	if p.snapshot.Redo != nil {
		items = append(items, ui.Item{Label: p.Say("menu.redo"), Choose: func() { p.CloseAndPlay(game.Move(game.Redo)) }})
	}
	newGame := ui.Item{Label: p.Say("page.view.setup"), Choose: p.newGame}
	if p.snapshot.State == nil || p.snapshot.Over {
		items = append(items, newGame)
	}
	if p.snapshot.State != nil {
		items = append(items, p.game().Menu(p)...)
		items = append(items, ui.Item{Label: p.Say("menu.log"), Choose: p.OpenLatestMoves})
	}
	if p.snapshot.State != nil && !p.snapshot.Over {
		items = append(items, ui.Item{Label: p.Say("menu.checklist"), Choose: func() { p.readChecklist(p.snapshot.Game(), p.snapshot.State) }}, newGame)
	}
	for _, name := range p.options.Table.Games().Names() {
		if extra, ok := p.options.Games[name].(ExtraMenu); ok {
			items = append(items, extra.ExtraItems(p)...)
		}
	}
	items = append(items, p.historyItems()...)
	if p.options.Phones.Required() {
		items = append(items, ui.Item{Label: p.Say("page.phones"), Choose: p.openPhones})
	}
	items = append(items, p.wifiItems()...)
	items = append(items, ui.Item{Label: p.Say("guide.menu"), Choose: p.openRules}, ui.Item{Label: p.Say("menu.settings"), Choose: p.openSettings})
	if p.options.SwitchOff != nil {
		items = append(items, ui.Item{Label: p.Say("power.title"), Choose: p.askSwitchOff})
	}
	return items
}

func (p *Panel) readChecklist(name string, state game.State) {
	var texts []string
	for _, step := range state.Checklist() {
		texts = append(texts, p.Words().ForGame(name).Fill("checklist."+step.Code, step.Args))
	}
	p.Read(texts...)
}
