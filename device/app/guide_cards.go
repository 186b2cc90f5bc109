package app

import (
	"fmt"
	"slices"
	"strings"

	"souschef/device/store/settings"
	"souschef/device/text"
	"souschef/game"
)

// FieldDeck is the cards that are kept for a field with [game.Field.Deck]. They are a
// collection named after the field's memory, which itself holds the one last used.
type FieldDeck struct {
	guide Guide
	field game.Field
	kept  settings.Collection
}

// Deck returns the cards of a field.
func (g Guide) Deck(field game.Field) FieldDeck {
	return FieldDeck{g, field, g.settings.Collection(g.Rules, field.Memory)}
}

// CardName names a card by its figures, and any words after them: "20/10/8 no tips".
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

// Brief returns a field without the texts that may be left out, since they are slow to spell on the keys.
func Brief(field game.Field) game.Field {
	field.Parts = slices.DeleteFunc(slices.Clone(field.Parts), func(part game.Field) bool { return part.Kind == game.Text && part.Optional })
	return field
}

// Cards lists the cards, the last used first.
func (d FieldDeck) Cards() []settings.Kept {
	cards := slices.DeleteFunc(d.kept.All(), func(card settings.Kept) bool { return d.field.Check(card.Value) != nil })
	last := d.last()
	if i := slices.IndexFunc(cards, func(card settings.Kept) bool { return Same(d.field, card.Value, last.Value) }); i > 0 {
		return slices.Concat(cards[i:i+1], cards[:i], cards[i+1:])
	}
	return cards
}

// Find returns the card with a name.
func (d FieldDeck) Find(name string) (card settings.Kept, found bool) {
	cards := d.Cards()
	if i := slices.IndexFunc(cards, func(card settings.Kept) bool { return card.Name == name }); i >= 0 {
		return cards[i], true
	}
	return settings.Kept{}, false
}

func (d FieldDeck) last() settings.Kept {
	value, _ := d.guide.settings.Recall(d.guide.Rules, d.field)
	card, _ := value.(game.Object)
	return settings.Kept{Name: CardName(d.field, card), Value: card}
}

// Full reports whether a new card would not be remembered.
func (d FieldDeck) Full() bool { return d.kept.Full() }

// Use puts a card first, and adds it if it is new. It never changes a remembered card.
func (d FieldDeck) Use(card game.Object) error {
	if kept, found := d.kept.Find(CardName(d.field, card)); found {
		card = kept.Value
	}
	return d.Replace("", card)
}

// Replace changes the card with a name, and puts it first.
func (d FieldDeck) Replace(name string, card game.Object) error {
	if settings.Blank(card) {
		return game.RefuseBecause(game.BadSetup, "blank-card", nil)
	}
	if err := d.field.Check(card); err != nil {
		return err
	}
	if err := d.kept.Replace(name, CardName(d.field, card), card); err != nil {
		return err
	}
	d.guide.settings.Remember(d.guide.Rules, d.field, card)
	return nil
}

// Remove forgets the card with a name.
func (d FieldDeck) Remove(name string) {
	if text.NameKey(d.last().Name) == text.NameKey(name) {
		d.guide.settings.Remember(d.guide.Rules, d.field, nil)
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
