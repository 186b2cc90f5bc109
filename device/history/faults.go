package history

import (
	"context"
	"iter"
	"path/filepath"
	"slices"
)

// Damaged returns the names of the files of the games that have a fault, newest first.
func (s *Store) Damaged(ctx context.Context) ([]string, error) { return damagedFiles(s.All(ctx)) }

// KnownDamaged is like [Store.Damaged], but does not wait for the index. It looks only at
// the given games and at those that had a fault when the index was last refreshed.
func (s *Store) KnownDamaged(ctx context.Context, games []Game) ([]string, error) {
	numbers := damagedNumbers(games)
	if known := s.known.Load(); known != nil {
		numbers = append(numbers, known.damaged...)
	}
	slices.Sort(numbers)
	slices.Reverse(numbers)
	return damagedFiles(s.readEach(ctx, s.archive(), slices.Compact(numbers)))
}

func damagedNumbers(games []Game) (numbers []int64) {
	for _, g := range games {
		if g.Fault != nil {
			numbers = append(numbers, g.Number)
		}
	}
	return numbers
}

func damagedFiles(games iter.Seq2[Game, error]) (names []string, err error) {
	for g, err := range games {
		if err != nil {
			return nil, err
		}
		if g.Fault != nil {
			names = append(names, filepath.Base(g.File))
		}
	}
	return names, nil
}
