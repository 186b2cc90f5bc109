package history

import (
	"context"
	"path/filepath"
)

// Damaged returns the names of the files of the games that have a fault, newest first.
func (s *Store) Damaged(ctx context.Context) (names []string, err error) {
	for g, err := range s.All(ctx) {
		if err != nil {
			return nil, err
		}
		if g.Fault != nil {
			names = append(names, filepath.Base(g.File))
		}
	}
	return names, nil
}
