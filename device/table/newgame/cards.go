package newgame

import (
	"fmt"
	"slices"
	"strings"

	"souschef/device/store/settings"
	"souschef/device/text"
	"souschef/game"
)

// Deck is the cards that are kept for a field with [game.Field.Deck]. They are a
// collection named after the field's memory, which itself holds the one last used.
type Deck struct {
	guide Guide
	field game.Field
	kept  settings.Collection
}

// Deck gives the cards of a field.
func (g Guide) Deck(field game.Field) Deck {
	return Deck{g, field, g.Settings.Collection(g.Rules, field.Memory)}
}

// CardName tells a card by its figures, and any words after them: "20/10/8 no tips".
func CardName(field game.Field, card game.Object) string {
	var figures, words []string
	for _, part := range field.Parts {
		if part.Kind == game.Number {
			figures = append(figures, fmt.Sprint(card.Int(part.Name)))
		} else if value := card[part.Name]; value != nil {
			words = append(words, fmt.Sprint(value))
		}
	}
	return strings.TrimSpace(strings.Join(figures, "/") + " " + strings.Join(words, " "))
}

// Brief gives a field without the texts that may be left out, which are slow to spell.
func Brief(field game.Field) game.Field {
	field.Parts = slices.DeleteFunc(slices.Clone(field.Parts), func(part game.Field) bool { return part.Kind == game.Text && part.Optional })
	return field
}

// Cards lists the cards, the last used first.
func (d Deck) Cards() []settings.Kept {
	last := d.last()
	cards := slices.DeleteFunc(d.kept.All(), func(card settings.Kept) bool {
		return d.field.Check(card.Value) != nil || Same(d.field, card.Value, last.Value)
	})
	if last.Value != nil {
		cards = slices.Insert(cards, 0, last)
	}
	return cards
}

// Find gives the card of a name.
func (d Deck) Find(name string) (card settings.Kept, found bool) {
	cards := d.Cards()
	if i := slices.IndexFunc(cards, func(card settings.Kept) bool { return card.Name == name }); i >= 0 {
		return cards[i], true
	}
	return settings.Kept{}, false
}

func (d Deck) last() settings.Kept {
	value, _ := d.guide.Settings.Recall(d.guide.Rules, d.field)
	card, _ := value.(game.Object)
	return settings.Kept{Name: CardName(d.field, card), Value: card}
}

// Use keeps a card, and puts it first.
func (d Deck) Use(card game.Object) error {
	if settings.Blank(card) {
		return game.RefuseBecause(game.BadSetup, "blank-card", nil)
	}
	if err := d.field.Check(card); err != nil {
		return err
	}
	// An earlier release kept its one card in the field's memory alone.
	if last := d.last(); last.Value != nil {
		if err := d.kept.Keep(last.Name, last.Value); err != nil {
			return err
		}
	}
	if err := d.kept.Keep(CardName(d.field, card), card); err != nil {
		return err
	}
	d.guide.Settings.Remember(d.guide.Rules, d.field, card)
	return nil
}

// Replace changes the card of a name.
func (d Deck) Replace(name string, card game.Object) error {
	err := d.Use(card)
	if err == nil && text.NameKey(name) != text.NameKey(CardName(d.field, card)) {
		d.Remove(name)
	}
	return err
}

// Remove forgets the card of a name.
func (d Deck) Remove(name string) {
	if d.last().Name == name {
		d.guide.Settings.Remember(d.guide.Rules, d.field, nil)
	}
	d.kept.Forget(name)
}

// Pick answers a field with a kept card. Other facts that are still unknown were
// skipped when that card was entered, so they are asked again only with the next new one.
func (g Guide) Pick(setup game.Object, field game.Field, card game.Object) game.Object {
	setup = setup.With(field.Name, card)
	for _, other := range g.Rules.Form(setup) {
		if other.Ask && other.Memory != "" && !other.Deck && !setup.Has(other.Name) && !g.remembers(other) {
			setup = setup.With(other.Name, other.Default)
		}
	}
	return setup
}

// Played keeps the cards of a game that has begun, but not those that belong to
// the saved set-up from which it came.
func (g Guide) Played(setup game.Object, from Saved) {
	for _, field := range g.Rules.Form(setup) {
		if card := setup.Group(field.Name); field.Deck && !Same(field, card, from.Value[field.Name]) {
			_ = g.Deck(field).Use(card) // A skipped card, or one too many, is not kept, and the game goes on.
		}
	}
}
