package table

import (
	"souschef/game"
	"souschef/game/jsonlimit"
)

// Parse is [game.Parse] for a move or a set-up from outside. It first refuses
// one with so many values that decoding it would be costly.
func Parse(data []byte, code string) (game.Object, error) {
	// What is too deep as well is told so by game.Parse.
	if depth, values := jsonlimit.Measure(data); depth <= jsonlimit.MaxDepth && values > jsonlimit.MoveValues {
		return nil, game.RefuseBecause(TooLarge, "too-many-values", game.Object{"max": jsonlimit.MoveValues})
	}
	return game.Parse(data, code)
}
