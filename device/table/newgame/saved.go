package newgame

import (
	"strings"

	"souschef/device/store/settings"
	"souschef/device/text"
	"souschef/game"
)

// Saved is a whole set-up that is kept under a name. It has the number of
// players in place of their names. The zero value is none.
type Saved settings.Kept

// Seats gives the number of players.
func (s Saved) Seats() int { return s.Value.Int("seats") }

func (g Guide) setups() settings.Collection { return g.Settings.Collection(g.Rules, "setup") }

// Saved lists the saved set-ups by name.
func (g Guide) Saved() []Saved {
	var all []Saved
	for _, kept := range g.setups().All() {
		all = append(all, Saved(kept))
	}
	return all
}

// Find gives the set-up of a name, or none.
func (g Guide) Find(name string) Saved {
	kept, _ := g.setups().Find(name)
	return Saved(kept)
}

// NameField gives the question of a set-up's name. It suggests those in use.
func (g Guide) NameField() game.Field {
	field := game.Field{Name: "setup-name", Kind: game.Text, Min: 1, Max: game.MaxName}
	for _, saved := range g.Saved() {
		field.Options = append(field.Options, saved.Name)
	}
	return field
}

// Save keeps a set-up that the rules accept, in the place of any of that name.
func (g Guide) Save(name string, setup game.Object) error {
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
	seats := len(game.Items[string](setup, Players))
	return g.setups().Keep(name, setup.With("game", nil).With(Players, nil).With("seats", seats))
}

// Remove forgets the set-up of a name.
func (g Guide) Remove(name string) { g.setups().Forget(name) }

// Open gives a saved set-up with the last game's players. It leaves out what the rules would now refuse.
func (g Guide) Open(saved Saved, words text.Printer) game.Object {
	setup := g.Seat(saved.Seats(), words)
	for _, field := range g.Rules.Form(saved.Value.With(Players, setup[Players])) {
		// A fact that was unknown then may be known by now.
		value := saved.Value[field.Name]
		if field.Name != Players && field.Check(value) == nil && (field.Deck || !settings.Blank(value)) {
			setup = setup.With(field.Name, value)
		}
	}
	return setup
}
