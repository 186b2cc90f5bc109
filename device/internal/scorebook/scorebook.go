// Package scorebook lists, exports, deletes and resumes the stored games.
//
// It goes by each game's header and result record and plays nothing again, so a
// later change of the rules cannot rewrite the past. It works on the goroutine of
// whoever asks, and never on the table's.
package scorebook

import (
	"log/slog"
	"path/filepath"
	"slices"
	"strconv"
	"sync"

	"souschef/device/internal/disk"
	"souschef/device/internal/journal"
	"souschef/device/internal/roster"
	"souschef/device/internal/table"
	"souschef/game"
)

// Codes of the scorebook's refusals.
const (
	NotFound   = "not-found"
	InPlay     = "in-play"
	Finished   = "finished"
	Unfinished = "unfinished"
	NotSaving  = "not-saving"
)

// recent is how many games Find tries before it turns to the index.
const recent = 20

// Parts are what a scorebook works with.
type Parts struct {
	FS     disk.FS
	Dir    string
	Roster *roster.Roster
	// Table is needed only by Delete and Resume.
	Table *table.Table
	Log   *slog.Logger
}

// Book is the games of one data directory. It is safe for concurrent use.
type Book struct {
	// archive gives the games as they stand now.
	archive func() journal.Archive
	roster  *roster.Roster
	table   *table.Table

	changing sync.Mutex // held by Delete and Resume

	listing sync.Mutex // guards index
	index   index
}

// Open gives the scorebook, without touching the disk.
func Open(parts Parts) *Book {
	return &Book{
		archive: func() journal.Archive { return journal.OpenArchive(parts.FS, parts.Dir) },
		roster:  parts.Roster, table: parts.Table,
		index: index{fs: parts.FS, path: filepath.Join(parts.Dir, "games.index"), log: parts.Log},
	}
}

// Games lists every game as it is on disk, newest first. What the games refer
// to is shared, and must not be changed.
func (b *Book) Games() ([]Game, error) {
	b.listing.Lock()
	defer b.listing.Unlock()
	archive := b.archive()
	numbers, err := archive.Numbers()
	if err != nil {
		return nil, err
	}
	slices.Reverse(numbers)
	return b.index.refresh(archive, numbers), nil
}

// Page reads only n games, after the newest skip, and counts them all.
func (b *Book) Page(skip, n int) (games []Game, total int, err error) {
	archive := b.archive()
	numbers, err := archive.Numbers()
	if err != nil {
		return nil, 0, err
	}
	slices.Reverse(numbers)
	rest := numbers[min(max(skip, 0), len(numbers)):]
	for _, number := range rest[:min(max(n, 0), len(rest))] {
		if g := read(archive, number); !disk.IsMissing(g.Fault) {
			games = append(games, g)
		}
	}
	return games, len(numbers), nil
}

// Find gives a game by its ID or its number, or refuses with [NotFound].
func (b *Book) Find(id string) (Game, error) {
	if number, err := strconv.ParseInt(id, 10, 64); err == nil && number > 0 {
		if g := read(b.archive(), number); !disk.IsMissing(g.Fault) {
			return g, nil
		}
	}
	g, found, err := b.Latest(func(g Game) bool { return g.ID == id && id != "" })
	if err == nil && !found {
		err = refuse(NotFound, game.Object{"id": id})
	}
	return g, err
}

// Latest gives the newest game that matches, if any does.
func (b *Book) Latest(matches func(Game) bool) (g Game, found bool, err error) {
	games, total, err := b.Page(0, recent)
	if total > recent && !slices.ContainsFunc(games, matches) {
		games, err = b.Games()
	}
	if i := slices.IndexFunc(games, matches); i >= 0 {
		return games[i], true, nil
	}
	return Game{}, false, err
}

// current reads g afresh. Since it was listed, it may have been played on or
// renumbered, and its number may be another game's.
func (b *Book) current(g Game) (Game, error) {
	if now := read(b.archive(), g.Number); now.ID == g.ID && !disk.IsMissing(now.Fault) {
		return now, nil
	}
	return b.Find(g.ID)
}

func refuse(code string, args game.Object) error {
	return game.RefuseBecause(code, "scorebook-"+code, args)
}
