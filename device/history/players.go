package history

import (
	"context"
	"slices"

	"souschef/device/store/roster"
	"souschef/device/table"
	"souschef/game"
)

// Seated gives a game's players, by seat.
func (s *Store) Seated(g Game) []roster.Player { return s.Roster.Seating().Players(g.ID, g.Players) }

// Players gives a game's players by their present names.
func (s *Store) Players(g Game) []string { return s.Roster.Seating().Names(g.ID, g.Players) }

// seatOf gives a player's seat in a game, from 1, or else 0.
func (s *Store) seatOf(playerID string, g Game) int {
	return 1 + slices.IndexFunc(s.Seated(g), func(p roster.Player) bool { return p.ID == playerID && !p.IsNobody() })
}

// SetupNow gives the set-up on the table with its players' present names, or nil.
func (s *Store) SetupNow(now *table.Snapshot) game.Object {
	if now.Setup == nil {
		return nil
	}
	return now.Setup.With("players", game.List(s.Roster.Seating().Names(now.ID, now.Players)...))
}

// Merges reports whether the new name is another player's.
func (s *Store) Merges(from, to string) bool {
	another, found := s.Roster.Called(to)
	return found && !another.IsCalled(from)
}

// Rename is [roster.Roster.Rename], and reaches the game on the table too. It
// refuses a merge that must be a mistake, since a merge cannot be undone.
func (s *Store) Rename(ctx context.Context, from, to string) error {
	if one, found := s.Roster.Called(from); found && s.Merges(from, to) {
		another := s.Roster.Lookup(to)
		together, err := s.anyGame(ctx, func(g Game) bool { return s.seatOf(one.ID, g) > 0 && s.seatOf(another.ID, g) > 0 })
		if err != nil {
			return err
		}
		if together {
			return game.Refuse("played-together", game.Object{"first": one.Name, "second": another.Name})
		}
	}
	if err := s.Roster.Rename(from, to); err != nil {
		return err
	}
	// A power cut must not leave the game with a name that the roster takes for a stranger's.
	saving, cancel := context.WithTimeout(context.WithoutCancel(ctx), flushTimeout)
	defer cancel()
	s.table.Saved(saving)
	s.renameSeats(ctx)
	return nil
}

// RenameSender is the [table.Request.Sender] of the mending that brings new names to the table.
const RenameSender = "rename"

// renameSeats amends the game on the table, if any of its players has a new name.
func (s *Store) renameSeats(ctx context.Context) {
	now := s.table.Snapshot()
	names := s.Roster.Seating().Names(now.ID, now.Players)
	if slices.Equal(names, now.Players) {
		return
	}
	request := table.Request{Move: table.Amend(0, s.SetupNow(now)), Game: now.ID, Version: now.Log.Setup().Version, Sender: RenameSender}
	if _, err := s.table.Mend(context.WithoutCancel(ctx), request); err != nil {
		s.index.log.Warn("the game on the table keeps its players' old names", "error", err)
		return
	}
	s.Roster.Claim(now.ID, names) // Two players may have swapped names, and then neither is new.
}

// RemovePlayer takes someone who is in no game off the roster.
func (s *Store) RemovePlayer(ctx context.Context, name string) error {
	if p, found := s.Roster.Called(name); found {
		plays, err := s.anyGame(ctx, func(g Game) bool { return s.seatOf(p.ID, g) > 0 })
		if err != nil {
			return err
		}
		if plays {
			return game.Refuse("has-games", game.Object{"name": game.Name(p.Name)})
		}
	}
	return s.Roster.Remove(name)
}

// anyGame asks about the players of the game on the table first, whose file may lag.
func (s *Store) anyGame(ctx context.Context, matches func(Game) bool) (bool, error) {
	if now := s.table.Snapshot(); matches(Game{ID: now.ID, Players: now.Players}) {
		return true, nil
	}
	_, found, err := s.Latest(ctx, matches)
	return found, err
}
