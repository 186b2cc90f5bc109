package app

import (
	"cmp"
	"reflect"
	"slices"

	"souschef/device/store/settings"
	"souschef/device/table"
	"souschef/device/text"
	"souschef/game"
)

const usualPlayers = 2

// Guide works out the set-up of one game: what to ask, what to propose, and what
// to remember for the next time. Get one from [Setups.Guide].
type Guide struct {
	Rules    game.Rules
	settings *settings.Settings
	people   *People
	// last is the set-up of the game on the table, if there is one. It may be a different game.
	last game.Object
}

// Seats returns the field for the number of players. It proposes as many as last time.
func (g Guide) Seats() game.Field {
	players := table.Field(g.Rules.Form(nil), game.PlayersField)
	proposed := cmp.Or(len(game.Items[string](g.last, game.PlayersField)), usualPlayers)
	return game.Field{Name: "seats", Min: players.Min, Max: players.Max, Default: min(max(proposed, players.Min), players.Max)}
}

// Seat begins a set-up with the last game's players, and names any further seats.
// A count of 0 takes the proposal of [Guide.Seats], and one out of range the nearest allowed.
func (g Guide) Seat(count int, words text.Printer) game.Object {
	names := words.ProposeNames(game.Items[string](g.last, game.PlayersField), g.seatCount(count))
	return game.Object{"game": g.Rules.Name(), game.PlayersField: game.List(names...)}
}

func (g Guide) seatCount(wanted int) int {
	seats := g.Seats()
	proposed, _ := seats.Default.(int)
	return min(max(cmp.Or(wanted, proposed), seats.Min), seats.Max)
}

// Fields returns the form of a set-up whose number of players is chosen. Their
// names suggest those of the roster.
func (g Guide) Fields(setup game.Object) []game.Field {
	return table.EditField(g.Rules.Form(setup), game.PlayersField, func(players game.Field) game.Field {
		count := len(game.Items[string](setup, game.PlayersField))
		players.Min, players.Max = count, count
		name := players.Parts[0]
		name.Options = g.people.Names()
		players.Parts = []game.Field{name}
		return players
	})
}

// DecidesOthers reports whether later fields may depend on this one.
func DecidesOthers(field game.Field) bool { return field.Ask && field.Memory == "" }

// Proposal returns the last game's answer to a field that decides others, or nil.
func (g Guide) Proposal(field game.Field) any {
	last := g.last[field.Name]
	if !DecidesOthers(field) || g.last.Text("game") != g.Rules.Name() || field.Check(last) != nil {
		return nil
	}
	return last
}

// NextQuestion returns the first field that must be asked for, and has been
// neither answered nor remembered. A card is always asked for, since it differs from game to game.
func (g Guide) NextQuestion(setup game.Object) (question game.Field, found bool) {
	for _, field := range g.Rules.Form(setup) {
		if field.Ask && !setup.Has(field.Name) && (field.Deck || !g.remembers(field)) {
			return field, true
		}
	}
	return game.Field{}, false
}

// Answer sets one field, and remembers a changed value if it is a fact about the owner's
// copy. A card waits for [Setups.Begin], so that a slip that is put right is never kept.
func (g Guide) Answer(setup game.Object, field game.Field, value any) game.Object {
	if value == nil {
		value = field.Default
	}
	if unchanged := setup.Has(field.Name) && Same(field, value, setup[field.Name]); !field.Deck && !unchanged {
		g.settings.Remember(g.Rules, field, value)
	}
	return g.WithoutUnasked(g.Change(setup, field, value), setup)
}

// WithoutUnasked drops the answers to those questions that were asked of an earlier state of
// a set-up, and are no longer. They would otherwise go into the game unseen.
func (g Guide) WithoutUnasked(setup, earlier game.Object) game.Object {
	for _, old := range g.Rules.Form(earlier) {
		if earlier != nil && DecidesOthers(old) && !table.Field(g.Rules.Form(setup), old.Name).Ask {
			setup = g.Change(setup, old, nil)
		}
	}
	return setup
}

// Change sets one field, and drops the facts that held only for its old value.
func (g Guide) Change(setup game.Object, field game.Field, value any) game.Object {
	changed := setup.With(field.Name, value)
	form := g.Rules.Form(changed)
	for _, old := range g.Rules.Form(setup) {
		if !slices.ContainsFunc(form, func(f game.Field) bool { return f.Name == old.Name && f.Memory == old.Memory }) {
			changed = changed.With(old.Name, nil)
		}
	}
	return changed
}

// Complete fills the gaps in a set-up with what is remembered.
func (g Guide) Complete(setup game.Object) game.Object { return g.settings.Complete(g.Rules, setup) }

// Propose returns the set-up that a whole form starts from: a saved one, or else the last
// game's. It keeps the choices that decide other fields, with what is remembered for them.
func (g Guide) Propose(saved SavedSetup, players any, chosen game.Object) game.Object {
	setup := game.Object{"game": g.Rules.Name(), game.PlayersField: players}
	if saved.Name != "" {
		// Only the number of its players matters, which may differ from the form's.
		setup = g.Change(g.open(saved, game.List(make([]string, g.seatCount(saved.Seats()))...)), game.Field{Name: game.PlayersField}, players)
	}
	// Each choice may change the fields after it, and their number.
	for i, form := 0, g.Rules.Form(setup); i < len(form); i, form = i+1, g.Rules.Form(setup) {
		switch field := form[i]; {
		case field.Kind != game.Choice || field.Memory != "":
		case field.Check(chosen[field.Name]) == nil:
			setup = g.Change(setup, field, chosen[field.Name])
		case saved.Name == "":
			setup = setup.With(field.Name, g.Proposal(field))
		}
	}
	if saved.Name == "" {
		setup = g.WithLastOptions(setup)
	}
	return g.Complete(setup)
}

// remember keeps the card of a set-up that has begun, and the facts that the players edited. A value
// that is as it was proposed or shown is no edit: it may be a default, be out of date, or belong to the saved set-up.
func (g Guide) remember(setup game.Object, origin Origin) {
	saved := g.Find(origin.Saved)
	proposed := g.Propose(saved, setup[game.PlayersField], setup)
	for _, field := range g.Rules.Form(setup) {
		value := setup[field.Name]
		edited := !Same(field, value, proposed[field.Name]) && (origin.Shown == nil || !Same(field, value, origin.Shown[field.Name]))
		switch {
		case field.Deck && !Same(field, value, saved.Value[field.Name]):
			_ = g.Deck(field).Use(setup.Group(field.Name)) // A card may be skipped, and the screens say that a deck is full.
		case !field.Deck && edited:
			g.settings.Remember(g.Rules, field, value)
		}
	}
}

// Same reports whether two values of a field mean the same. Nil stands for the default.
func Same(field game.Field, a, b any) bool {
	if field.Kind == game.Group {
		one, _ := a.(game.Object)
		other, _ := b.(game.Object)
		return !slices.ContainsFunc(field.Parts, func(part game.Field) bool { return !Same(part, one[part.Name], other[part.Name]) })
	}
	if a == nil {
		a = field.Default
	}
	if b == nil {
		b = field.Default
	}
	return reflect.DeepEqual(a, b)
}

func (g Guide) remembers(field game.Field) bool {
	_, known := g.settings.Recall(g.Rules, field)
	return known
}
