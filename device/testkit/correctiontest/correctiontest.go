// Package correctiontest makes up corrections for tests that play at random.
package correctiontest

import (
	"slices"

	"souschef/device/table"
	"souschef/device/testkit/randomgame"
	"souschef/game"
)

// Any gives a correction of a recent entry or of the set-up. It need not stand.
func Any(dice randomgame.Generator, games table.Games, log table.Log) game.Object {
	entry, back := log.Setup(), dice.IntN(8)
	for entry = range log.Backward() {
		if back--; back < 0 {
			break
		}
	}
	switch roll := dice.IntN(10); {
	case entry.Number == 0 || roll == 0:
		setup := log.Setup().Move
		flags := slices.DeleteFunc(games[slices.Index(games.Names(), setup.Text("game"))].Form(setup), func(f game.Field) bool { return f.Kind != game.Flag })
		if len(flags) == 0 {
			return table.Amend(0, setup)
		}
		name := flags[dice.IntN(len(flags))].Name
		return table.Amend(0, setup.With(name, setup[name] != true))
	case roll < 4:
		return table.Strike(entry.Number)
	case roll < 7:
		return table.Amend(entry.Number, dice.Move(entry.Before))
	}
	return table.Insert(entry.Number, dice.Move(entry.Before))
}
