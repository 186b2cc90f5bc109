package rush

import (
	"reflect"
	"slices"

	"souschef/device/panel/ui"
	"souschef/device/store/settings"
	"souschef/device/table"
	"souschef/device/text"
	"souschef/game"
)

// picker asks which card was drawn, for the offer of an event or a bonus card.
type picker struct {
	gameUI
	offer game.Offer
	kind  string
	deck  deck
}

func (u gameUI) pickEvent() {
	offer, _ := u.Snapshot().Offer("event")
	u.openPicker(offer)
}

// openPicker is for a card that nothing waits for. There Skip takes back an event that was entered.
func (u gameUI) openPicker(offer game.Offer) {
	skip := u.CloseAll
	if offer.Move.Bool("replace") {
		skip = func() { u.CloseAndPlay(game.Move("event").With("replace", true)) }
	}
	u.Open(u.newPicker(offer, u.Close, skip))
}

func (u gameUI) newPicker(offer game.Offer, cancel, skip func()) ui.Screen {
	kind := offer.Move.Name()
	p := picker{u, offer, kind, deckOf(u.Cards(), kind)}
	menu := u.NewMenu(u.Say("cards.which-"+kind, "card", offer.Move.Int("card")), func() []ui.Item { return p.items(skip) })
	menu.Cancel, menu.About = cancel, u.Say("about.pick-"+kind)
	if !p.entered() {
		menu.Cursor = p.middle()
	}
	return menu
}

// middle is where the cursor starts, since from there no card is far.
func (p picker) middle() int { return (len(p.deck.picks(p.offer)) + 1) / 2 }

// entered reports whether the offer starts from a card that is in play.
func (p picker) entered() bool { return p.offer.Move.Has("name") || p.offer.Move.Bool("replace") }

func (p picker) items(skip func()) []ui.Item {
	var items []ui.Item
	play := func(move game.Object) { p.CloseAndPlay(move) }
	for _, card := range p.deck.picks(p.offer) {
		items = append(items, ui.Item{Label: p.Words().Term(card.Name), Choose: func() { play(card.Move) }})
	}
	skipAt := 0
	if p.kind == "bonus" { // It follows a run of OKs, and one more must not name a card.
		skipAt = p.middle()
	}
	items = slices.Insert(items, skipAt, ui.Item{Label: p.Say("cards.skip-" + p.kind), Choose: skip})
	if p.entered() {
		items = slices.Insert(items, 0, ui.Item{Label: p.Say("cards.correct"), Choose: func() { p.edit(p.offer.Move, p.offer.Fields, play) }})
	}
	if len(p.deck.All()) > 0 {
		items = append(items, ui.Item{Label: p.Say("cards.manage"), Choose: p.chooseKept})
	}
	return append(items, ui.Item{Label: p.Say("cards.new"), Choose: func() {
		blank := playCard(settings.Kept{}, p.offer).With("name", nil)
		p.askField(blank, table.Field(p.offer.Fields, "name"), func(named game.Object) { p.edit(named, p.offer.Fields, play) })
	}})
}

// edit lists what a card may change, and asks only for what is chosen.
func (p picker) edit(move game.Object, fields []game.Field, done func(game.Object)) {
	menu := p.NewMenu(p.Say("cards.changes"), nil)
	menu.About = p.Say("about.edit-" + p.kind)
	// The name is asked for first, and seldom again.
	fields = append(table.WithoutField(fields, "name"), slices.DeleteFunc(slices.Clone(fields), func(f game.Field) bool { return f.Name != "name" })...)
	menu.Items = func() []ui.Item {
		items := []ui.Item{{Label: p.Say("cards.done"), Choose: func() { done(move) }}}
		for _, field := range fields {
			items = append(items, ui.Item{Label: p.Say("cards.field."+field.Name) + "\t" + p.summary(field, move), Choose: func() {
				p.askField(move, field, func(changed game.Object) { move, menu.Cursor = changed, 0 })
			}})
		}
		return items
	}
	p.Open(menu)
}

func (p picker) summary(field game.Field, move game.Object) string {
	usual, _ := field.Default.(int)
	switch {
	case field.Kind == game.Seconds:
		return text.FormatClock(seconds(move.IntOr(field.Name, usual)))
	case field.Kind == game.Number:
		return p.Say("round.bill", "bill", move.IntOr(field.Name, usual))
	case move.Has(field.Name):
		return "✓"
	}
	return ""
}

func (p picker) askField(move game.Object, field game.Field, done func(game.Object)) {
	if field.Kind == game.Text { // The known names are in the picker already.
		field.Options, field.Default = nil, nil
	}
	p.Open(p.NewForm(ui.Form{Path: []string{p.kind}, Given: move, Fields: []game.Field{field}, Done: func(changed game.Object) {
		if items, isList := changed[field.Name].([]any); isList && len(items) == 0 {
			changed = changed.With(field.Name, nil)
		}
		p.Close()
		done(changed)
	}}))
}

func (p picker) chooseKept() {
	menu := p.NewMenu(p.Say("cards.which-kept"), func() []ui.Item {
		var items []ui.Item
		for _, card := range p.deck.All() {
			items = append(items, ui.Item{Label: p.Words().Term(card.Name), Choose: func() { p.openKept(card) }})
		}
		return items
	})
	menu.About = p.Say("about.kept")
	p.Open(menu)
}

func (p picker) openKept(card settings.Kept) {
	menu := p.NewMenu(p.Words().Term(card.Name), ui.Fixed(
		ui.Item{Label: p.Say("cards.change"), Choose: func() { p.changeKept(card) }},
		ui.Item{Label: p.Say("cards.forget"), Choose: func() {
			p.Confirm(p.Say("cards.really-forget"), func() {
				p.deck.Forget(card.Name)
				p.CloseAll()
				p.TellSaved(p.Say("cards.forgotten"))
			})
		}}))
	menu.About = p.Say("about.kept")
	p.Open(menu)
}

// changeKept also changes the card on the table, if that is the one.
func (p picker) changeKept(card settings.Kept) {
	before, fields := playCard(card, p.offer), table.WithoutField(p.offer.Fields, "name")
	p.edit(before, fields, func(after game.Object) {
		changed := slices.DeleteFunc(slices.Clone(fields), func(f game.Field) bool { return reflect.DeepEqual(before[f.Name], after[f.Name]) })
		if err := p.deck.Edit(card.Name, card.Name, revised(card.Value, after, changed)); err != nil {
			p.Refuse(p.Words().Error(err))
			return
		}
		p.CloseAll()
		if p.offer.Move.Text("name") == card.Name {
			p.Play(after)
		}
		p.TellSaved(p.Say("cards.changed"))
	})
}
