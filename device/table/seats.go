package table

import (
	"slices"

	"souschef/device/store/journal"
	"souschef/device/text"
	"souschef/game"
)

// People tells who sits in the seats of a game. Its methods must not block.
type People interface {
	// Reseat returns the seats for names that are typed now. before is nil for a new game.
	Reseat(names []string, before journal.Seats) journal.Seats
	// Resolve is the [journal.Seater] for a stored set-up.
	Resolve(uid string, names []string, stored journal.Seats) journal.Seats
	// Shown returns the present names of those in the seats.
	Shown(seats journal.Seats) []string
	// Learn is given the seats of a corrected stored game, and Remember those of the game on the table.
	Learn(seats journal.Seats)
	Remember(seats journal.Seats)
}

// fixedNames is the [People] of a game that is played without a roster. If it is
// empty, the game shows the names in its set-up.
type fixedNames []string

func (fixedNames) Reseat([]string, journal.Seats) journal.Seats          { return nil }
func (fixedNames) Resolve(string, []string, journal.Seats) journal.Seats { return nil }
func (f fixedNames) Shown(journal.Seats) []string                        { return f }
func (fixedNames) Learn(journal.Seats)                                   {}
func (fixedNames) Remember(journal.Seats)                                {}

// NamedGames are games that show the given names in place of those in any set-up.
type NamedGames struct {
	Games Games
	Names []string
}

// Open is like [Games.Open].
func (n NamedGames) Open(setupJSON []byte) (*Game, error) {
	return n.Games.open(setupJSON, typedNow(fixedNames(n.Names)))
}

// A seating finds the people for each set-up that a game has.
type seating struct {
	people People
	// seat returns the seats for a set-up's names, given those of the set-up before it.
	seat func(names []string, before journal.Seats) journal.Seats
}

// typedNow returns the seating for set-ups that players enter.
func typedNow(people People) seating { return seating{people, people.Reseat} }

// asStored returns the seating for a set-up that the journal has with these seats, or with none.
func asStored(people People, uid string, stored journal.Seats) seating {
	return seating{people, func(names []string, before journal.Seats) journal.Seats {
		if stored != nil {
			before = stored
		}
		return people.Resolve(uid, names, before)
	}}
}

// An opening is a set-up with the people in its seats. It never changes.
type opening struct {
	// typed is the JSON of the set-up as it was entered, with its defaults filled in.
	typed string
	seats journal.Seats
	// setup has the players' present names.
	setup game.Object
}

// start returns the first position of a game, with the players under these names, if any.
func (o opening) start(rules game.Rules, names []string) (*position, error) {
	if len(names) == len(namesIn(o.setup)) {
		o.setup = o.setup.With(game.PlayersField, game.List(names...))
	}
	state, err := rules.Start(o.setup.With(game.PlayersField, game.List(seatsOf(o.setup)...)))
	return &position{move: []byte(o.typed), checkpoint: &checkpoint{&o, state}}, err
}

func namesIn(setup game.Object) []string { return game.Items[string](setup, game.PlayersField) }

// seatsOf returns the names that the rules are told, and that every screen therefore shows.
func seatsOf(setup game.Object) []string { return text.DistinctNames(namesIn(setup)) }

// checkNames refuses a name that cannot be seen. A stored game may have one.
func checkNames(setup game.Object) error {
	if slices.ContainsFunc(namesIn(setup), text.IsBlank) {
		return game.RefuseBecause(game.BadSetup, "name-blank", nil)
	}
	return nil
}
