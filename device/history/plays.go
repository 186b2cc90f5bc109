package history

import (
	"context"
	"iter"
	"slices"

	"souschef/device/store/journal"
)

// play identifies what was played, and is the same for all copies of a game.
func (g Game) play() string { return journal.BaseUID(g.ID) }

// merit ranks the copies of a game: a result counts most, and then being the original.
func (g Game) merit() int {
	merit := 0
	for _, has := range []bool{g.Fault == nil, g.Finished, !journal.IsBranch(g.ID)} {
		if merit *= 2; has {
			merit++
		}
	}
	return merit
}

// counted returns a function that reports whether a game is the one copy of its play that counts.
func counted(games []Game) func(Game) bool {
	type choice struct {
		number int64
		merit  int
	}
	best := make(map[string]choice, len(games))
	for g := range Yielding(games) {
		if other, seen := best[g.play()]; !seen || g.merit() > other.merit {
			best[g.play()] = choice{g.Number, g.merit()}
		}
	}
	return func(g Game) bool { return g.ID == "" || best[g.play()].number == g.Number }
}

// OncePerPlay iterates over the games, but over only one copy of each.
func OncePerPlay(games []Game) iter.Seq[Game] {
	return func(yield func(Game) bool) {
		counts := counted(games)
		for g := range Yielding(games) {
			if counts(g) && !yield(g) {
				return
			}
		}
	}
}

// Plays is like [Store.All], but goes by date, and has only one copy of each game in the index.
func (s *Store) Plays(ctx context.Context) iter.Seq2[Game, error] {
	return s.arranged(ctx, func(games []Game) []Game {
		counts := counted(games)
		return byDate(slices.DeleteFunc(games, func(g Game) bool { return !counts(g) }))
	})
}
