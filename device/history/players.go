package history

import (
	"slices"

	"souschef/device/store/roster"
)

// Seated returns a game's players, by seat.
func (s *Store) Seated(g Game) []roster.Player { return s.Roster.Seating().Players(g.ID, g.Players) }

// Players returns the current names of a game's players.
func (s *Store) Players(g Game) []string { return s.Roster.Seating().Names(g.ID, g.Players) }

// seatOf returns a player's seat in a game, counted from 1, or 0 if they did not play.
func (s *Store) seatOf(playerID string, g Game) int {
	return 1 + slices.IndexFunc(s.Seated(g), func(p roster.Player) bool { return p.ID == playerID && !p.IsNobody() })
}
