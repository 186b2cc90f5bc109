package panel

import (
	"slices"
	"time"

	"souschef/device/panel/lcd"
	"souschef/device/panel/ui"
	"souschef/device/text"
)

// hesitation is how long a status screen stands untouched before it tells of the held keys.
const hesitation = 11 * time.Second

// openRules lists the topics of the game in play, or else the games.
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
	p.openExplained("rules", p.Say("guide.title"), ui.Fixed(items...))
}

func (p *Panel) openTopics(words text.Printer) {
	var items []ui.Item
	for _, topic := range words.Topics() {
		items = append(items, ui.Item{Label: topic.Title, Choose: func() { p.ReadHelp(topic.Text) }})
	}
	p.openExplained("rules", p.Say("guide.title"), ui.Fixed(items...))
}

// about gives the explanation of one of the panel's own screens.
func (p *Panel) about(screen string) string { return p.Say("explain." + screen) }

// openExplained opens one of the panel's own menus.
func (p *Panel) openExplained(screen, title string, items func() []ui.Item) {
	menu := p.NewMenu(title, items)
	menu.About = p.about(screen)
	p.Open(menu)
}

// withTips lends a status screen for a moment to the two held keys, which
// nobody would guess. It takes no key.
func (p *Panel) withTips(page lcd.Page) lcd.Page {
	if p.snapshot.Clock.Started || !p.lit() {
		return page
	}
	tips := []string{p.Say("guide.hold-ok"), p.Say("guide.hold-back")}
	if p.snapshot.State == nil {
		return slices.Concat(lcd.Page{p.InTurn(slices.Concat(page[:1], tips, p.wifiTips())...)}, page[1:])
	}
	from := p.power.active.Add(hesitation)
	switch {
	case p.Now().Before(from):
		p.RedrawAt(from)
	case p.Now().Sub(from) < ui.TurnEvery:
		p.RedrawAt(from.Add(ui.TurnEvery))
		return tips // Half of a status screen would mislead.
	}
	return page
}
