package panel

import (
	"slices"
	"strings"
	"time"

	"souschef/device/panel/lcd"
	"souschef/device/text"
	"souschef/hw"
)

// hesitation is how long a status screen stands untouched before it tells of the held keys.
const hesitation = 11 * time.Second

// openHelp explains the top screen, for a held OK, and then offers the rules.
func (p *Panel) openHelp() {
	switch top := p.top().(type) {
	case *pager:
		if top.isHelp { // Whoever has just learnt to hold OK may go on holding it.
			top.Press(hw.KeyOK)
			return
		}
	case *countIn: // The round must not start behind the help.
		p.Close()
		p.readHelp(top.Help())
		return
	}
	p.readHelp(p.top().Help())
}

func (p *Panel) readHelp(texts []string) {
	heldBack := "keys.held-back"
	if len(p.stack) > 1 {
		heldBack = "keys.held-back-closes"
	}
	texts = slices.DeleteFunc(slices.Concat(texts, []string{p.Say(heldBack)}), func(s string) bool { return s == "" })
	p.Open(&pager{panel: p, texts: texts, question: p.Say("guide.ask"), yes: p.openRules, isHelp: true})
}

// openRules lists the topics of the game in play, or else the games.
func (p *Panel) openRules() {
	if p.snapshot.State != nil && !p.snapshot.Over {
		p.openTopics(p.Words())
		return
	}
	var items []Item
	for _, name := range p.parts.Table.Games().Names() {
		words := p.Words().In(name)
		items = append(items, Item{words.Say("title"), func() { p.openTopics(words) }})
	}
	p.openExplained("rules", p.Say("guide.title"), Fixed(items...))
}

func (p *Panel) openTopics(words text.Printer) {
	var items []Item
	for _, topic := range words.Topics() {
		items = append(items, Item{topic.Title, func() {
			p.Open(&pager{panel: p, texts: []string{topic.Text}, isHelp: true})
		}})
	}
	p.openExplained("rules", p.Say("guide.title"), Fixed(items...))
}

// SayOfDigits is Say for help on the optional keys. It is empty on a box that has none.
func (p *Panel) SayOfDigits(id string) string {
	if !p.hasOptionalKeys() {
		return ""
	}
	return p.Say(id)
}

// about gives the explanation of one of the panel's own screens.
func (p *Panel) about(screen string) string { return p.Say("explain." + screen) }

// openExplained opens one of the panel's own menus.
func (p *Panel) openExplained(screen, title string, items func() []Item) {
	menu := p.NewMenu(title, items)
	menu.About = p.about(screen)
	p.Open(menu)
}

// withTips lends a status screen for a moment to the two held keys, which
// nobody would guess. It takes no key, and ends once both have been used.
func (p *Panel) withTips(page lcd.Page) lcd.Page {
	if p.heldOK && p.heldBack || p.snapshot.Clock.Started || len(p.stack) > 1 || p.midEntry && p.snapshot.State != nil || !p.lit() {
		return page
	}
	tips := []string{p.Say("guide.hold-ok"), p.Say("guide.hold-back")}
	if p.snapshot.State == nil {
		return slices.Concat(lcd.Page{p.InTurn(slices.Concat(page[:1], tips, p.wifiTips())...)}, page[1:])
	}
	from := p.power.active.Add(hesitation)
	switch {
	case p.now.Before(from):
		p.RedrawAt(from)
	case p.now.Sub(from) < turnEvery:
		p.RedrawAt(from.Add(turnEvery))
		return tips // Half of a status screen would mislead.
	}
	return page
}

// Help implements [Screen]. Such a page names its own keys.
func (s Plain) Help() []string { return []string{s.About} }

// Help implements [Screen].
func (m *Menu) Help() []string {
	return []string{m.About, m.panel.Say("keys.menu"), m.panel.SayOfDigits("keys.menu-digits")}
}

// Help implements [Screen].
func (c *Carousel) Help() []string {
	about, back := c.current()[c.at].About, "keys.undo"
	if about != "" {
		about = c.panel.Say(about)
	}
	if c.at > 0 {
		back = "keys.first-page"
	}
	return []string{about, c.panel.Say("keys.pages"), c.panel.Say(back)}
}

func (n *numberScreen) Help() []string {
	if !n.queried.IsZero() {
		return []string{n.panel.about("really")}
	}
	texts := []string{n.words.Explain(n.args, n.path...), n.words.Say("keys.number." + n.part().name)}
	if n.panel.hasOptionalKeys() {
		texts = append(texts, n.words.Say("keys.number.digits"))
	}
	if n.mayBeEmpty() {
		texts = append(texts, n.words.Say("keys.number.empty"))
	}
	return append(texts, n.words.Say("keys.step-back"))
}

func (s *spellScreen) Help() []string {
	return []string{s.words.Explain(s.args, s.path...), s.words.Say("keys.spell")}
}

func (r *pager) Help() []string {
	if r.yes != nil {
		return []string{r.panel.about("read-and-ask"), r.panel.Say("keys.read")}
	}
	return []string{r.panel.about("read"), r.panel.Say("keys.read")}
}

func (w *wait) Help() []string       { return []string{w.panel.about("wait")} }
func (c *codeScreen) Help() []string { return []string{c.panel.about("code")} }
func (l *moveList) Help() []string   { return []string{l.about("moves"), l.Say("keys.moves")} }
func (c *countIn) Help() []string    { return []string{c.panel.about("count-in")} }

// reflow joins the rows of texts that were broken for a whole display.
func reflow(texts []string) []string {
	joined := make([]string, len(texts))
	for i, rows := range texts {
		joined[i] = strings.Join(strings.Fields(rows), " ")
	}
	return joined
}
