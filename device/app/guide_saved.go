package app

import (
	"reflect"
	"strings"

	"souschef/device/store/settings"
	"souschef/device/text"
	"souschef/game"
)

// SavedSetup is a whole set-up that is kept under a name. It has the number of
// players in place of their names. The zero value is none.
type SavedSetup settings.Kept

// Seats returns the number of players.
func (s SavedSetup) Seats() int { return s.Value.Int("seats") }

func (g Guide) setups() settings.Collection { return g.settings.Collection(g.Rules, "setup") }

// Saved lists the saved set-ups by name.
func (g Guide) Saved() []SavedSetup {
	var all []SavedSetup
	for _, kept := range g.setups().All() {
		all = append(all, SavedSetup(kept))
	}
	return all
}

// Find returns the set-up with a name, or none.
func (g Guide) Find(name string) SavedSetup {
	kept, _ := g.setups().Find(name)
	return SavedSetup(kept)
}

// NameField returns the field for a set-up's name. It suggests those in use.
func (g Guide) NameField() game.Field {
	field := game.Field{Name: "setup-name", Kind: game.Text, Min: 1, Max: game.MaxName}
	for _, saved := range g.Saved() {
		field.Options = append(field.Options, saved.Name)
	}
	return field
}

// SetupTaken is the code of the refusal to replace a saved set-up before the player has agreed to it.
const SetupTaken = "setup-taken"

// Save keeps a set-up that the rules accept. It replaces a different one of that name only if confirmed.
func (g Guide) Save(name string, setup game.Object, confirmed bool) error {
	name = strings.TrimSpace(name)
	if text.NameKey(name) == "" {
		return game.RefuseBecause(game.BadSetup, "unnamed-setup", nil)
	}
	if err := g.NameField().Check(name); err != nil {
		return err
	}
	if _, err := g.Rules.Start(setup); err != nil {
		return err
	}
	seats := len(game.Items[string](setup, game.PlayersField))
	value := setup.With("game", nil).With(game.PlayersField, nil).With("seats", seats)
	if old, taken := g.setups().Find(name); taken && !confirmed && !reflect.DeepEqual(old.Value, value) {
		return game.Refuse(SetupTaken, game.Object{"name": game.Name(old.Name)})
	}
	return g.setups().Replace(name, name, value)
}

// Remove forgets the set-up with a name.
func (g Guide) Remove(name string) { g.setups().Forget(name) }

// Open returns a saved set-up with the last game's players. It leaves out what the rules would now refuse.
func (g Guide) Open(saved SavedSetup, words text.Printer) game.Object {
	return g.open(saved, g.Seat(saved.Seats(), words)[game.PlayersField])
}

func (g Guide) open(saved SavedSetup, players any) game.Object {
	setup := game.Object{"game": g.Rules.Name(), game.PlayersField: players}
	for _, field := range g.Rules.Form(saved.Value.With(game.PlayersField, setup[game.PlayersField])) {
		// A fact that was unknown then may be known by now.
		value := saved.Value[field.Name]
		if field.Name != game.PlayersField && field.Check(value) == nil && (field.Deck || !settings.Blank(value)) {
			setup = setup.With(field.Name, value)
		}
	}
	return setup
}
