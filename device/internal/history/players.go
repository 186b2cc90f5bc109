package history

import (
	"context"
	"slices"

	"souschef/device/internal/text"
	"souschef/game"
)

// Players gives a game's players by their present names.
func (s *Store) Players(g Game) []string { return s.Roster.Seating().Names(g.Players) }

// Merges reports whether the new name is, or was, another player's.
func (s *Store) Merges(from, to string) bool {
	another := s.Roster.Lookup(to)
	return another.ID != s.Roster.Lookup(from).ID && slices.Contains(s.Roster.Names(), another.Name)
}

// Rename is [roster.Roster.Rename], but refuses a merge that must be a mistake,
// since a merge cannot be undone.
func (s *Store) Rename(ctx context.Context, from, to string) error {
	one, another := s.Roster.Lookup(from), s.Roster.Lookup(to)
	switch {
	case text.IsSeatName(to):
		return game.Refuse("seat-name", game.Object{"name": to})
	case !s.Merges(from, to):
		return s.Roster.Rename(from, to)
	case !another.IsCalled(to):
		return game.Refuse("earlier-name", game.Object{"name": to, "owner": game.Name(another.Name)})
	}
	_, together, err := s.Latest(ctx, func(g Game) bool {
		return slices.ContainsFunc(g.Players, one.WasCalled) && slices.ContainsFunc(g.Players, another.WasCalled)
	})
	if err != nil {
		return err
	}
	if together {
		return game.Refuse("played-together", game.Object{"first": one.Name, "second": another.Name})
	}
	return s.Roster.Rename(from, to)
}
