package table

import "time"

// CountMoves makes the game in play count as having had n moves.
func (t *Table) CountMoves(n int) {
	t.requests <- func(time.Time) { t.game.moves = n }
}
