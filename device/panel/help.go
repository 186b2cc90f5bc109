package panel

import (
	"slices"
	"time"

	"souschef/device/panel/lcd"
	"souschef/device/panel/ui"
	"souschef/device/text"
)

// tipsDelay is how long a status screen must be idle before it shows the tips about holding keys.
const tipsDelay = 11 * time.Second

// openRules lists the help topics of the game in play. If there is no such game, it lists the
// games.
func (p *Panel) openRules() {
	if p.snapshot.State != nil && !p.snapshot.Over {
		p.openTopics(p.Words())
		return
	}
	var items []ui.Item
	for _, name := range p.options.Table.Games().Names() {
		words := p.Words().ForGame(name)
		items = append(items, ui.Item{Label: words.Say("title"), Choose: func() { p.openTopics(words) }})
	}
	p.openMenuWithHelp("rules", p.Say("guide.title"), ui.Fixed(items...))
}

func (p *Panel) openTopics(words text.Printer) {
	var items []ui.Item
	for _, topic := range words.Topics() {
		items = append(items, ui.Item{Label: topic.Title, Choose: func() { p.ReadHelp(topic.Text) }})
	}
	p.openMenuWithHelp("rules", p.Say("guide.title"), ui.Fixed(items...))
}

// helpText returns the help text of one of the panel's own screens.
func (p *Panel) helpText(screen string) string { return p.Say("explain." + screen) }

// ShowMenu opens a menu with a help text, and returns it.
func (p *Panel) ShowMenu(title, about string, items func() []ui.Item) *ui.Menu {
	menu := p.NewMenu(title, items)
	menu.About = about
	p.Open(menu)
	return menu
}

// openMenuWithHelp opens one of the panel's own menus, with the help text of the named screen.
func (p *Panel) openMenuWithHelp(screen, title string, items func() []ui.Item) {
	p.ShowMenu(title, p.helpText(screen), items)
}

// withTips briefly replaces an idle status page with tips about holding OK and back, which nobody
// would guess. Keys work as usual meanwhile.
func (p *Panel) withTips(page lcd.Page) lcd.Page {
	if p.snapshot.Clock.Started || !p.backlightOn() {
		return page
	}
	tips := []string{p.Say("guide.hold-ok"), p.Say("guide.hold-back")}
	if p.snapshot.State == nil {
		return slices.Concat(lcd.Page{p.InTurn(slices.Concat(page[:1], tips, p.wifiTips())...)}, page[1:])
	}
	from := p.power.lastActivity.Add(tipsDelay)
	switch {
	case p.Now().Before(from):
		p.RedrawAt(from)
	case p.Now().Sub(from) < ui.TurnEvery:
		p.RedrawAt(from.Add(ui.TurnEvery))
		return tips // Replace the whole page, since half of it would mislead.
	}
	return page
}
