package app

import (
	"maps"
	"reflect"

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

// Remember keeps a card that has been played. It does not wait for the table.
func (d Deck) Remember(name string, card game.Object) error {
	return d.kept.Keep(name, withoutZeros(card))
}

// Edit adds a card, or changes the one that was called oldName. It refuses the
// name of a different card.
func (d Deck) Edit(oldName, name string, card game.Object) error {
	renamed := text.NameKey(name) != text.NameKey(oldName)
	// If the very same card has the name, the request is a retry.
	if kept, taken := d.Find(name); taken && renamed && !reflect.DeepEqual(kept.Value, withoutZeros(card)) {
		return game.Refuse("card-taken", game.Object{"name": name})
	}
	if err := d.Remember(name, card); err != nil {
		return err
	}
	if renamed {
		d.kept.Forget(oldName)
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
		return value == "" || value == 0 || isList && len(items) == 0
	})
	return card
}
