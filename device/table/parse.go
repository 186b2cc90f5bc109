package table

import (
	"souschef/game"
	"souschef/game/jsonlimit"
)

// Parse reads a move or a set-up from outside. It refuses one with so many
// values that decoding it would be costly.
func Parse(data []byte, code string) (game.Object, error) {
	return game.ParseLimited(data, code, jsonlimit.MoveValues)
}
