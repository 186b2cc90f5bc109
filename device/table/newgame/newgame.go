// Package newgame works out the set-up of a new game for the LCD and the page
// alike: what to ask, what to propose, and what to remember for the next time.
package newgame

import (
	"cmp"
	"reflect"
	"slices"

	"souschef/device/store/roster"
	"souschef/device/store/settings"
	"souschef/device/table"
	"souschef/device/text"
	"souschef/game"
)

// Players is the name of the field that [game.Players] gives.
const Players = "players"

const usualPlayers = 2

// Guide leads through the set-up of one game.
type Guide struct {
	Rules    game.Rules
	Settings *settings.Settings
	Roster   *roster.Roster
	// Last is the set-up of the game on the table, if there is one. It may be of other rules.
	Last game.Object
}

// Seats gives the question of how many play. It proposes as many as last time.
func (g Guide) Seats() game.Field {
	players := table.Field(g.Rules.Form(nil), Players)
	proposed := cmp.Or(len(game.Items[string](g.Last, Players)), usualPlayers)
	return game.Field{Name: "seats", Min: players.Min, Max: players.Max, Default: min(max(proposed, players.Min), players.Max)}
}

// Seat begins a set-up with the last game's players, and names any further seats.
// A count of 0 takes the proposal of [Guide.Seats], and one out of range the nearest allowed.
func (g Guide) Seat(count int, words text.Printer) game.Object {
	seats := g.Seats()
	proposed, _ := seats.Default.(int)
	count = min(max(cmp.Or(count, proposed), seats.Min), seats.Max)
	names := words.Names(game.Items[string](g.Last, Players), count)
	return game.Object{"game": g.Rules.Name(), Players: game.List(names...)}
}

// Fields gives the form of a set-up whose number of players is chosen. Their
// names suggest those of the roster.
func (g Guide) Fields(setup game.Object) []game.Field {
	return table.EditField(g.Rules.Form(setup), Players, func(players game.Field) game.Field {
		count := len(game.Items[string](setup, Players))
		players.Min, players.Max = count, count
		name := players.Parts[0]
		name.Options = g.Roster.Names()
		players.Parts = []game.Field{name}
		return players
	})
}

// CheckNames refuses two seats with one name. The table would number them, but
// the players know better who is who.
func CheckNames(setup game.Object) error {
	taken := map[string]bool{}
	for _, name := range game.Items[string](setup, Players) {
		key := text.NameKey(name)
		if taken[key] && key != "" {
			return game.RefuseBecause(game.BadSetup, "same-name", game.Object{"name": game.Name(name)})
		}
		taken[key] = true
	}
	return nil
}

// DecidesOthers reports whether later fields may depend on this one.
func DecidesOthers(field game.Field) bool { return field.Ask && field.Memory == "" }

// Proposal gives the last game's answer to a field that decides others, or nil.
func (g Guide) Proposal(field game.Field) any {
	last := g.Last[field.Name]
	if !DecidesOthers(field) || g.Last.Text("game") != g.Rules.Name() || field.Check(last) != nil {
		return nil
	}
	return last
}

// NextQuestion gives the first field that must be asked for, and has been
// neither answered nor remembered. A card is always asked for, since it differs from game to game.
func (g Guide) NextQuestion(setup game.Object) (question game.Field, found bool) {
	for _, field := range g.Rules.Form(setup) {
		if field.Ask && !setup.Has(field.Name) && (field.Deck || !g.remembers(field)) {
			return field, true
		}
	}
	return game.Field{}, false
}

// Answer sets one field, and remembers the value if it is a fact about the owner's
// copy. A card waits for [Guide.Played], so that a slip that is put right is never kept.
func (g Guide) Answer(setup game.Object, field game.Field, value any) game.Object {
	if value == nil {
		value = field.Default
	}
	if !field.Deck && (g.remembers(field) || !settings.Blank(value)) {
		g.Settings.Remember(g.Rules, field, value)
	}
	return g.Change(setup, field, value)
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
func (g Guide) Complete(setup game.Object) game.Object { return g.Settings.Complete(g.Rules, setup) }

// RememberAll is [Guide.Answer] for a whole form, whose set-up the rules have accepted.
// What is as the form proposed it tells nothing new: it may be a default, or one scenario's.
func (g Guide) RememberAll(setup, proposed game.Object) {
	for _, field := range g.Rules.Form(setup) {
		if field.Memory != "" && !Same(field, setup[field.Name], proposed[field.Name]) {
			g.Answer(setup, field, setup[field.Name])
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
	_, known := g.Settings.Recall(g.Rules, field)
	return known
}
