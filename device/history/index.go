package history

import (
	"context"
	"log/slog"
	"maps"

	"souschef/device/store/disk"
	"souschef/device/store/journal"
)

// saveAfter spares the SD card: fewer games than this are quickly read again.
const saveAfter = 100

// An index remembers what was read from each game's file, for as long as that
// is unchanged. Its own file may be lost or deleted at no cost but time.
type index struct {
	fs    disk.FS
	path  string
	log   *slog.Logger
	kinds Kinds

	entries map[int64]*entry // nil until first needed
	unsaved int
}

type entry struct {
	Game
	Stamp disk.Stamp
}

// refresh gives the games of those numbers, from the first and for as long as
// they fit the budget. It forgets all others, and gives the numbers left over.
func (x *index) refresh(ctx context.Context, archive journal.Archive, numbers []int64) (games []Game, rest []int64, err error) {
	if x.entries == nil {
		if err := x.load(archive); err != nil && !disk.IsMissing(err) {
			x.log.Info("the index of games will be made again", "error", err)
		}
	}
	games, rest = make([]Game, 0, len(x.entries)), numbers
	entries, memory := make(map[int64]*entry, len(x.entries)), newBudget()
	for number := range Yielding(numbers) {
		if err := ctx.Err(); err != nil {
			maps.Copy(x.entries, entries) // The next caller goes on from here.
			return nil, nil, err
		}
		// The stamp comes first, so that a change during the read shows next time.
		stamp, err := archive.Stamp(number)
		e := x.entries[number]
		if err != nil || e == nil || e.Stamp != stamp {
			e = &entry{x.kinds.read(archive, number), stamp}
		}
		if !memory.add(e.Game) {
			break
		}
		if rest = rest[1:]; e.Fault == nil {
			if entries[number] = e; e != x.entries[number] {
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
