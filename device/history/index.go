package history

import (
	"context"
	"log/slog"
	"maps"

	"souschef/device/store/disk"
	"souschef/device/store/journal"
)

// saveAfter is how many games must change before the index is saved. Fewer are quick
// to read again, and saving less often spares the SD card.
const saveAfter = 100

// An index caches what was read from each game's file, until that file changes.
// The index's own file is only a cache too: if it is lost, the games are read again.
type index struct {
	fs    disk.FS
	path  string
	log   *slog.Logger
	kinds Kinds

	entries map[int64]*entry // nil until first needed
	unsaved int              // entries that were read since the last save
}

// An entry is a game, and the stamp that its file had when it was read.
type entry struct {
	Game
	Stamp disk.Stamp
}

// refresh returns the numbered games in the order given, until the index is full, and
// then the remaining numbers. It drops every other game from the index.
func (x *index) refresh(ctx context.Context, archive journal.Archive, numbers []int64) (games []Game, rest []int64, err error) {
	if x.entries == nil {
		if err := x.load(archive); err != nil && !disk.IsMissing(err) {
			x.log.Info("the index of games will be made again", "error", err)
		}
	}
	games, rest = make([]Game, 0, len(x.entries)), numbers
	entries, size := make(map[int64]*entry, len(x.entries)), indexSize{}
	for number := range Yielding(numbers) {
		if err := ctx.Err(); err != nil {
			maps.Copy(x.entries, entries) // Keep the work so far for the next call.
			return nil, nil, err
		}
		// Take the stamp first, so that a change during the read is noticed next time.
		stamp, err := archive.Stamp(number)
		e := x.entries[number]
		if err != nil || e == nil || e.Stamp != stamp {
			e = &entry{x.kinds.read(archive, number), stamp}
		}
		if size.add(e.Game); size.exceedsLimits() {
			break
		}
		rest = rest[1:]
		if e.Fault == nil {
			entries[number] = e
			if e != x.entries[number] {
				x.unsaved++
			}
		}
		if !disk.IsMissing(e.Fault) {
			games = append(games, e.Game)
		}
	}
	x.entries = entries
	if x.unsaved >= saveAfter {
		x.unsaved = 0
		if err := x.save(); err != nil {
			x.log.Info("cannot save the index of games", "error", err)
		}
	}
	return games, rest, nil
}
