package history

import (
	"slices"

	"souschef/device/store/roster"
)

// Seated gives a game's players, by seat.
func (s *Store) Seated(g Game) []roster.Player { return s.Roster.Seating().Players(g.ID, g.Players) }

// Players gives a game's players by their present names.
func (s *Store) Players(g Game) []string { return s.Roster.Seating().Names(g.ID, g.Players) }

// seatOf gives a player's seat in a game, from 1, or else 0.
func (s *Store) seatOf(playerID string, g Game) int {
	return 1 + slices.IndexFunc(s.Seated(g), func(p roster.Player) bool { return p.ID == playerID && !p.IsNobody() })
}
