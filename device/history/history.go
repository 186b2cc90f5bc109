// Package history lists, replays, exports, deletes and resumes the stored games.
//
// It goes by each game's header and result record, so a later change of the rules
// cannot rewrite the past. Only [Store.Replay] plays a game again. All that it
// knows of a particular game comes from that game's [Kind].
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

// recent is how many games Find tries before it turns to the index.
const recent = 20

// Options are what a store works with.
type Options struct {
	FS     disk.FS
	Dir    string
	Kinds  Kinds
	Roster *roster.Roster
	// Journal is nil outside the daemon, where games are read from their files alone.
	Journal *journal.Store
	Log     *slog.Logger
}

// Store is the games of one data directory. It is safe for concurrent use.
type Store struct {
	// Roster gives the players their present names.
	Roster  *roster.Roster
	Records Records

	kinds Kinds
	// archive gives the games as they stand now.
	archive func() journal.Archive

	listing *semaphore.Weighted // guards index
	index   index
}

// Open gives the store, without touching the disk.
func Open(parts Options) *Store {
	archive := func() journal.Archive { return journal.OpenArchive(parts.FS, parts.Dir) }
	if parts.Journal != nil {
		archive = parts.Journal.Archive
	}
	return &Store{
		kinds: parts.Kinds, archive: archive, Roster: parts.Roster,
		listing: semaphore.NewWeighted(1),
		index:   index{fs: parts.FS, path: filepath.Join(parts.Dir, "games.index"), log: parts.Log, kinds: parts.Kinds},
	}
}

// Games lists the games, newest first, as far as they fit in memory. Their
// slices are shared, and must not be changed.
func (s *Store) Games(ctx context.Context) ([]Game, error) {
	games, _, err := s.indexed(ctx, s.archive())
	return games, err
}

// GamesAndTotal is Games, with the number of all stored games.
func (s *Store) GamesAndTotal(ctx context.Context) (games []Game, total int, err error) {
	games, older, err := s.indexed(ctx, s.archive())
	return games, len(games) + len(older), err
}

// All is Games with no limit. Those beyond it are read one at a time.
func (s *Store) All(ctx context.Context) iter.Seq2[Game, error] {
	return func(yield func(Game, error) bool) {
		archive := s.archive()
		games, older, err := s.indexed(ctx, archive)
		if err != nil {
			yield(Game{}, err)
			return
		}
		for g := range Yielding(games) {
			if err := ctx.Err(); !yield(g, err) || err != nil {
				return
			}
		}
		s.readEach(ctx, archive, older)(yield)
	}
}

func (s *Store) indexed(ctx context.Context, archive journal.Archive) (games []Game, older []int64, err error) {
	if err := s.listing.Acquire(ctx, 1); err != nil {
		return nil, nil, err
	}
	defer s.listing.Release(1)
	numbers, err := archive.Numbers()
	if err != nil {
		return nil, nil, err
	}
	slices.Reverse(numbers)
	return s.index.refresh(ctx, archive, numbers)
}

// readEach gives the games of those numbers that are still there, from their files.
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

// Page reads only n games, after the newest skip, and counts them all.
func (s *Store) Page(ctx context.Context, skip, n int) (games []Game, total int, err error) {
	archive := s.archive()
	numbers, err := archive.Numbers()
	if err != nil {
		return nil, 0, err
	}
	slices.Reverse(numbers)
	rest := numbers[min(max(skip, 0), len(numbers)):]
	for g, err := range s.readEach(ctx, archive, rest[:min(max(n, 0), len(rest))]) {
		if err != nil {
			return nil, 0, err
		}
		games = append(games, g)
	}
	return games, len(numbers), nil
}

// Find gives a game by its ID or its number, or refuses with [NotFound].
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

// Latest gives the newest game that matches, if any does.
func (s *Store) Latest(ctx context.Context, matches func(Game) bool) (g Game, found bool, err error) {
	games, total, err := s.Page(ctx, 0, recent)
	if i := slices.IndexFunc(games, matches); i >= 0 {
		return games[i], true, nil
	}
	if total <= recent {
		return Game{}, false, err
	}
	for g, err := range s.All(ctx) {
		if err != nil || matches(g) {
			return g, err == nil, err
		}
	}
	return Game{}, false, nil
}

// Reload reads g afresh. Since it was listed, it may have been played on or
// renumbered, and its number may be another game's.
func (s *Store) Reload(ctx context.Context, g Game) (Game, error) {
	if now := s.kinds.read(s.archive(), g.Number); now.ID == g.ID && !disk.IsMissing(now.Fault) {
		return now, nil
	}
	return s.Find(ctx, g.ID)
}

func refuse(code string, args game.Object) error {
	return game.RefuseBecause(code, "history-"+code, args)
}
