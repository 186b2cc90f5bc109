package history

import (
	"context"
	"slices"

	"souschef/device/store/journal"
	"souschef/device/store/roster"
	"souschef/device/text"
)

// Seats returns who sits in a game's seats, even if an earlier release stored only their names.
func (s *Store) Seats(g Game) journal.Seats { return s.Roster.Resolve(g.ID, g.Players, g.Seats) }

// Seated returns a game's players, by seat.
func (s *Store) Seated(g Game) []roster.Player { return s.Roster.Seated(s.Seats(g)) }

// Players returns the current names of a game's players.
func (s *Store) Players(g Game) []string { return roster.Names(s.Seated(g)) }

// FindPlayer returns the player who has a name, or else the last to play under it, or else nobody.
func (s *Store) FindPlayer(ctx context.Context, name string) (roster.Player, error) {
	found := s.Roster.Lookup(name)
	if !found.IsNobody() {
		return found, nil
	}
	_, _, err := s.Latest(ctx, func(g Game) bool {
		for i, seat := range s.Seats(g) {
			if key := text.PlayerKey(name); key == text.PlayerKey(seat.Name) || key == text.PlayerKey(seat.Typed()) {
				found = s.Seated(g)[i]
			}
		}
		return !found.IsNobody()
	})
	return found, err
}

// seatOf returns a player's seat in a game, counted from 1, or 0 if they did not play.
func (s *Store) seatOf(playerID string, g Game) int {
	return 1 + slices.IndexFunc(s.Seated(g), func(p roster.Player) bool { return p.ID == playerID && !p.IsNobody() })
}
