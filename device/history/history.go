// Package history lists, replays and exports the stored games.
//
// It reads only each game's header and stored result, so a later change of the rules
// cannot alter past results. Only [Store.Replay] plays a game again. Everything
// specific to one kind of game comes from its [Kind].
//
// It works on the caller's goroutine, never on the table's, and stops when the
// caller's context ends.
package history

import (
	"context"
	"iter"
	"log/slog"
	"path/filepath"
	"slices"
	"strconv"
	"sync/atomic"

	"golang.org/x/sync/semaphore"

	"souschef/device/store/disk"
	"souschef/device/store/journal"
	"souschef/device/store/roster"
	"souschef/game"
)

// Codes of the history's refusals.
const (
	NotFound   = "not-found"
	Unfinished = "unfinished"
)

// recentGames is how many games [Store.Latest] reads from their files before it uses the index.
const recentGames = 20

// Options are a store's dependencies.
type Options struct {
	FS     disk.FS
	Dir    string
	Kinds  Kinds
	Roster *roster.Roster
	// Journal is nil outside the daemon, where games are read from their files alone.
	Journal *journal.Store
	Log     *slog.Logger
}

// Store reads the games of one data directory. It is safe for concurrent use.
type Store struct {
	// Roster provides the players' current names.
	Roster  *roster.Roster
	Records Records

	kinds Kinds
	// archive returns the games in their current state, including unsaved moves.
	archive func() journal.Archive

	indexLock *semaphore.Weighted // a mutex whose wait can be cancelled
	index     index
	known     atomic.Pointer[knownGames]
	// rewrites is [journal.Store.Rewrites].
	rewrites func() int64
}

// Open returns a store, without touching the disk.
func Open(options Options) *Store {
	archive := func() journal.Archive { return journal.OpenArchive(options.FS, options.Dir) }
	rewrites := func() int64 { return 0 }
	if options.Journal != nil {
		archive, rewrites = options.Journal.Archive, options.Journal.Rewrites
	}
	return &Store{
		kinds: options.Kinds, archive: archive, rewrites: rewrites, Roster: options.Roster,
		indexLock: semaphore.NewWeighted(1),
		index:     index{fs: options.FS, path: filepath.Join(options.Dir, "games.index"), log: options.Log, kinds: options.Kinds},
	}
}

// Games returns as many games as the index holds, newest first. Their
// slices are shared, and must not be changed.
func (s *Store) Games(ctx context.Context) ([]Game, error) {
	games, _, err := s.indexed(ctx, s.archive())
	return games, err
}

// GamesAndTotal is like Games, but also returns the number of stored games.
func (s *Store) GamesAndTotal(ctx context.Context) (games []Game, total int, err error) {
	games, older, err := s.indexed(ctx, s.archive())
	return games, len(games) + len(older), err
}

// All iterates over every game, newest first. Games that the index has no room for are read one at a time.
func (s *Store) All(ctx context.Context) iter.Seq2[Game, error] {
	return s.arranged(ctx, func(games []Game) []Game { return games })
}

// arranged is like All, but first lets arrange sort or drop the games in the index.
func (s *Store) arranged(ctx context.Context, arrange func([]Game) []Game) iter.Seq2[Game, error] {
	return func(yield func(Game, error) bool) {
		archive := s.archive()
		games, older, err := s.indexed(ctx, archive)
		if err != nil {
			yield(Game{}, err)
			return
		}
		for g := range Yielding(arrange(games)) {
			if err := ctx.Err(); !yield(g, err) || err != nil {
				return
			}
		}
		s.readEach(ctx, archive, older)(yield)
	}
}

// indexed returns the games in the index, and the numbers of the older games that it has no room for.
func (s *Store) indexed(ctx context.Context, archive journal.Archive) (games []Game, older []int64, err error) {
	if err := s.indexLock.Acquire(ctx, 1); err != nil {
		return nil, nil, err
	}
	defer s.indexLock.Release(1)
	numbers, err := archive.Numbers()
	if err != nil {
		return nil, nil, err
	}
	slices.Reverse(numbers)
	rewrites := s.rewrites()
	if games, older, err = s.index.refresh(ctx, archive, numbers); err == nil {
		s.known.Store(newKnownGames(games, numbers, rewrites))
	}
	return games, older, err
}

// readEach reads the numbered games from their files, and skips any that have been deleted.
func (s *Store) readEach(ctx context.Context, archive journal.Archive, numbers []int64) iter.Seq2[Game, error] {
	return func(yield func(Game, error) bool) {
		for number := range Yielding(numbers) {
			if err := ctx.Err(); err != nil {
				yield(Game{}, err)
				return
			}
			if g := s.kinds.read(archive, number); !disk.IsMissing(g.Fault) && !yield(g, nil) {
				return
			}
		}
	}
}

// Page returns up to n games, newest first, after skipping the first skip. It reads
// only those games, and also returns the number of stored games.
func (s *Store) Page(ctx context.Context, skip, n int) (games []Game, total int, err error) {
	return s.page(ctx, skip, n, func(journal.Archive, []int64) error { return nil })
}

// page is like Page, but first lets sort reorder the games' numbers.
func (s *Store) page(ctx context.Context, skip, n int, sort func(journal.Archive, []int64) error) (games []Game, total int, err error) {
	archive := s.archive()
	numbers, err := archive.Numbers()
	if err != nil {
		return nil, 0, err
	}
	slices.Reverse(numbers)
	if err := sort(archive, numbers); err != nil {
		return nil, 0, err
	}
	rest := numbers[min(max(skip, 0), len(numbers)):]
	for g, err := range s.readEach(ctx, archive, rest[:min(max(n, 0), len(rest))]) {
		if err != nil {
			return nil, 0, err
		}
		games = append(games, g)
	}
	return games, len(numbers), nil
}

// Find returns a game by its ID or its number, or refuses with [NotFound].
func (s *Store) Find(ctx context.Context, id string) (Game, error) {
	if number, err := strconv.ParseInt(id, 10, 64); err == nil && number > 0 {
		if g := s.kinds.read(s.archive(), number); !disk.IsMissing(g.Fault) {
			return g, nil
		}
	}
	g, found, err := s.Latest(ctx, func(g Game) bool { return g.ID == id && id != "" })
	if err == nil && !found {
		err = refuse(NotFound, game.Object{"id": id})
	}
	return g, err
}

// Latest returns the newest game that matches, if any does.
func (s *Store) Latest(ctx context.Context, matches func(Game) bool) (g Game, found bool, err error) {
	games, total, err := s.Page(ctx, 0, recentGames)
	if i := slices.IndexFunc(games, matches); i >= 0 {
		return games[i], true, nil
	}
	if total <= recentGames {
		return Game{}, false, err
	}
	for g, err := range s.All(ctx) {
		if err != nil || matches(g) {
			return g, err == nil, err
		}
	}
	return Game{}, false, nil
}

// Reload reads g again. Since it was listed, it may have gained moves or been
// renumbered, and its old number may belong to another game.
func (s *Store) Reload(ctx context.Context, g Game) (Game, error) {
	if now := s.kinds.read(s.archive(), g.Number); now.ID == g.ID && !disk.IsMissing(now.Fault) {
		return now, nil
	}
	return s.Find(ctx, g.ID)
}

func refuse(code string, args game.Object) error {
	return game.RefuseBecause(code, "history-"+code, args)
}
