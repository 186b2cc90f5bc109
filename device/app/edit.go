package app

import (
	"maps"
	"reflect"
	"slices"

	"souschef/device/table"
	"souschef/device/text"
	"souschef/game"
)

// An Amender completes the move that a player amends an entry of the game in play to,
// with what only the game's documents know. It must return its own result unchanged.
type Amender func(gameID string, old, amended game.Object) game.Object

// prepare returns the edit that is to be stored for one that a player entered, so
// that it is the same from every screen. It refuses one that is stale or changes nothing.
func (c *Corrections) prepare(g Game, request Request) (game.Object, error) {
	edit := request.Move
	if err := request.Seen.Check(g.Snapshot, edit); err != nil {
		return nil, err
	}
	if err := g.Log.Check(edit); err != nil {
		return nil, err
	}
	entry, err := g.Log.Target(edit)
	if err != nil {
		return nil, err
	}
	switch to := edit.Group("to"); {
	case edit.Name() == game.Insert:
		return edit.With("add", withTime(entry, edit.Group("add"))), nil
	case edit.Name() != game.Amend:
		return edit, nil
	case entry.Number == 0:
		return edit, checkAmendedSetup(g.Log, to)
	case to.Name() != entry.Move.Name():
		return edit.With("to", withTime(entry, to)), nil
	}
	to := withoutPadding(entry, edit.Group("to"))
	if changesNothing(entry, g.withBookkeeping(entry, to)) {
		return nil, errNoChange()
	}
	if complete := c.amenders[g.Game()]; complete != nil && g.InPlay {
		to = complete(g.ID, entry.Move, to)
	}
	return edit.With("to", to), nil
}

func errNoChange() error { return game.RefuseBecause(game.BadMove, "no-change", nil) }

// checkAmendedSetup checks the names only if they change, since a program may have seated namesakes.
func checkAmendedSetup(log table.Log, amended game.Object) error {
	old := log.Setup().Move
	switch resolved, err := game.Resolve(log.Rules(), amended); {
	case err == nil && reflect.DeepEqual(old, resolved):
		return errNoChange()
	case slices.Equal(game.Items[string](old, game.PlayersField), text.DistinctNames(game.Items[string](amended, game.PlayersField))):
		return nil
	}
	return CheckNames(amended)
}

// withTime gives a new move that has no time that of an entry, if the rules accept it then.
func withTime(entry table.Entry, move game.Object) game.Object {
	before, isTimed := entry.Before.(game.Timed)
	if !isTimed || !before.Clock().Running {
		return move
	}
	stamped := before.Stamp(move, game.ClockOf(entry.After).Elapsed)
	maps.Copy(stamped, move)
	if _, _, err := before.Apply(stamped); err != nil {
		return move
	}
	return stamped
}

// withBookkeeping returns a move with those of an entry's fields that no form has.
func (g Game) withBookkeeping(entry table.Entry, move game.Object) game.Object {
	_, bookkeeping := g.possibleAfter(g.Log.Before(entry))
	for _, name := range bookkeeping {
		if !move.Has(name) {
			move = move.With(name, entry.Move[name])
		}
	}
	return move
}

func changesNothing(entry table.Entry, move game.Object) bool {
	after, notices, err := entry.Before.Apply(move)
	return err == nil && reflect.DeepEqual(notices, entry.Notices) && reflect.DeepEqual(after.View(), entry.After.View())
}

// withoutPadding drops the fields that a form has added to an entry to no effect. Such
// a value would be fixed for good, and no longer follow a correction of an earlier move.
func withoutPadding(entry table.Entry, move game.Object) game.Object {
	full, _, err := entry.Before.Apply(move)
	if err != nil {
		return move
	}
	for _, name := range slices.Sorted(maps.Keys(move)) {
		if entry.Move.Has(name) || name == game.PlayerField { // Whose move it was may show only in the log.
			continue
		}
		if short, _, err := entry.Before.Apply(move.With(name, nil)); err == nil && reflect.DeepEqual(short.View(), full.View()) {
			move = move.With(name, nil)
		}
	}
	return move
}
