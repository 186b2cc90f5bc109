package history

import (
	"context"

	"souschef/device/store/journal"
)

// Deleted is a game that was deleted, and can be brought back.
type Deleted struct {
	Game
	// Stored identifies its file.
	Stored journal.Deleted
}

// Deleted returns the recently deleted games, starting with the last to be deleted.
func (s *Store) Deleted(ctx context.Context) ([]Deleted, error) {
	files, err := s.archive().Deleted()
	var games []Deleted
	for _, file := range files[:min(len(files), journal.MaxDeleted)] {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		games = append(games, Deleted{s.kinds.read(file.Archive, file.Number), file})
	}
	return games, err
}
