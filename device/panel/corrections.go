package panel

import (
	"reflect"
	"slices"
	"strings"

	"souschef/device/app"
	"souschef/device/panel/ui"
	"souschef/device/table"
	"souschef/device/text"
	"souschef/game"
)

// corrector asks how to correct one game, which is in play or stored.
type corrector struct {
	*Panel
	game  app.Game
	words text.Printer
}

func (p *Panel) newCorrector(g app.Game) corrector {
	return corrector{p, g, p.Words().ForGame(g.Game()).WithPlayers(g.Players)}
}

func (p *Panel) correctInPlay() corrector { return p.newCorrector(app.OnTable(p.snapshot)) }

// rows tell all that an entry did. None has a tab, so none is cut.
func (c corrector) rows(entry table.Entry) []string {
	var rows []string
	for _, notice := range entry.Notices {
		rows = append(rows, c.Size().Wrap(strings.ReplaceAll(c.words.Notice(notice), "\t", " "))...)
	}
	return rows
}

func (c corrector) openEntry(entry table.Entry) {
	var items []ui.Item
	change := func(offer game.Offer) {
		c.fill(offer, func(move game.Object) { c.amend(entry, move) })
	}
	switch offers := entry.Alternatives(); {
	case len(offers) > 1:
		items = append(items, ui.Item{Label: c.Say("correction.change"), Choose: func() { c.chooseOffer(c.Say("correction.change-to"), offers, change) }})
	case len(offers) == 1 && len(offers[0].Fields) > 0:
		items = append(items, ui.Item{Label: c.Say("correction.change"), Choose: func() { change(offers[0]) }})
	}
	items = append(items,
		ui.Item{Label: c.Say("correction.remove"), Choose: func() { c.preview(entry, table.Strike(entry.Number)) }},
		ui.Item{Label: c.Say("correction.add"), Choose: func() {
			c.chooseOffer(c.Say("correction.add-what"), entry.Before.Offers(), func(offer game.Offer) { c.insert(entry, offer) })
		}})
	c.openMenuWithHelp("entry", c.rows(entry)[0], ui.Fixed(items...))
}

func (c corrector) chooseOffer(title string, offers []game.Offer, chosen func(game.Offer)) {
	items := make([]ui.Item, len(offers))
	for i, offer := range offers {
		items[i] = ui.Item{Label: c.words.Offer(offer), Choose: func() { chosen(offer) }}
	}
	c.openMenuWithHelp("correction-move", title, ui.Fixed(items...))
}

func (c corrector) fill(offer game.Offer, done func(game.Object)) {
	c.askOffer(c.game.Game(), offer, done)
}

func (c corrector) amend(entry table.Entry, to game.Object) {
	c.preview(entry, table.Amend(entry.Number, to))
}

func (c corrector) insert(before table.Entry, offer game.Offer) {
	c.fill(offer, func(move game.Object) { c.preview(before, table.Insert(before.Number, move)) })
}

// AddBefore asks for an offer's fields, and puts the move in before an entry of
// the game in play, once the players have seen what that changes.
func (p *Panel) AddBefore(entry table.Entry, offer game.Offer) {
	p.correctInPlay().insert(entry, offer)
}

// AmendSetup changes one field of the set-up of the game in play, once the players
// have seen what that changes.
func (p *Panel) AmendSetup(field string, value any) {
	c := p.correctInPlay()
	c.amend(c.game.Log.Setup(), c.game.Log.Setup().Move.With(field, value))
}

// openSetup lists the fields of the set-up, any one of which can be changed.
func (c corrector) openSetup() {
	games, entry := c.options.Table.Games(), c.game.Log.Setup()
	w := c.newWizard(games[slices.Index(games.Names(), c.game.Game())])
	var items []ui.Item
	for _, field := range w.guide.Fields(entry.Move) {
		value := entry.Move[field.Name]
		items = append(items, ui.Item{Label: w.label(field, value), Choose: func() {
			w.ask(field, value, func(changed any) {
				setup := entry.Move.With(field.Name, changed)
				if field.Kind != game.Choice || reflect.DeepEqual(changed, value) {
					c.amend(entry, setup)
					return
				}
				w.askDependents(w.guide.Change(entry.Move, field, changed), func(setup game.Object) { c.amend(entry, setup) })
			})
		}})
	}
	c.openMenuWithHelp("correction-setup", c.Say("correction.setup"), ui.Fixed(items...))
}

// askDependents follows the change of a field that decides others: it asks again
// for those, and proposes what is remembered of them.
func (w wizard) askDependents(setup game.Object, done func(game.Object)) {
	asked := slices.DeleteFunc(w.guide.Rules.Form(setup), func(f game.Field) bool { return !f.Ask || f.Memory == "" || setup.Has(f.Name) })
	if len(asked) == 0 {
		done(setup)
		return
	}
	remembered := w.guide.Complete(setup)
	for _, field := range asked {
		setup = setup.With(field.Name, remembered[field.Name])
	}
	w.Open(w.NewForm(ui.Form{Game: w.guide.Rules.Name(), Path: []string{"setup"}, Given: setup, Fields: asked, Done: done}))
}
