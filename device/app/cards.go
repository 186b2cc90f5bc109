package app

import (
	"maps"

	"souschef/device/store/settings"
	"souschef/device/text"
	"souschef/game"
)

// Cards are those of the owner's cards that the box remembers.
type Cards struct {
	Settings *settings.Settings
	// Changed is called after a player edits or forgets a card, so that screens are drawn again.
	Changed func()
}

// Deck is one game's remembered cards of one kind. Names that look alike are one name.
type Deck struct {
	kept    settings.Collection
	changed func()
}

// Deck returns a game's cards of one kind.
func (c Cards) Deck(rules game.Rules, kind string) Deck {
	return Deck{c.Settings.Collection(rules, kind), c.Changed}
}

// All lists the cards by name.
func (d Deck) All() []settings.Kept { return d.kept.All() }

// Find returns the card with a name.
func (d Deck) Find(name string) (card settings.Kept, found bool) { return d.kept.Find(name) }

// Full reports whether a new card would not be remembered.
func (d Deck) Full() bool { return d.kept.Full() }

// Remember adds a card that has been played, if its name is new and there is room. It never
// changes a remembered card, and does not wait for the table.
func (d Deck) Remember(name string, card game.Object) {
	_ = d.kept.Add(name, withoutZeros(card)) // A card need not have a name, and the screens say that a deck is full.
}

// Edit changes the card that was called oldName, or adds one if that is empty. Only the parts
// in changes are changed, and nil clears one. It refuses the name of a different card.
func (d Deck) Edit(oldName, name string, changes game.Object) error {
	old, found := d.Find(oldName)
	if oldName != "" && !found {
		return game.Refuse("card-gone", game.Object{"name": game.Term(oldName)})
	}
	if _, taken := d.Find(name); taken && text.NameKey(name) != text.NameKey(oldName) {
		return game.Refuse("card-taken", game.Object{"name": name})
	}
	card := game.Object{}
	maps.Copy(card, old.Value)
	maps.Copy(card, changes)
	if err := d.kept.Replace(oldName, name, withoutZeros(card)); err != nil {
		return err
	}
	d.changed()
	return nil
}

// Forget removes the card with a name, if there is one.
func (d Deck) Forget(name string) {
	d.kept.Forget(name)
	d.changed()
}

// withoutZeros leaves out what a card does not change.
func withoutZeros(card game.Object) game.Object {
	card = maps.Clone(card)
	maps.DeleteFunc(card, func(_ string, value any) bool {
		items, isList := value.([]any)
		return value == nil || value == "" || value == 0 || isList && len(items) == 0
	})
	return card
}
