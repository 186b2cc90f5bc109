package history

import (
	"slices"
	"sync/atomic"

	"souschef/device/internal/table"
	"souschef/game"
)

// measures are what a game can be best at, the proudest first. A game that lacks one scores 0 in it.
var measures = []struct {
	code string
	of   func(Game) int
}{
	{"record-points", func(g Game) int { return slices.Max(append([]int{0}, g.Scores...)) }},
	{"record-orders", func(g Game) int { return g.Facts.Orders }},
	{"record-prestige", func(g Game) int { return g.Facts.Prestige }},
	{"record-coins", func(g Game) int { return g.Facts.Coins }},
}

// NewRecords tells in what the newest game beats all earlier ones of its kind
// and number of players. The first of a kind beats nothing.
func NewRecords(newestFirst []Game) []game.Notice {
	if len(newestFirst) == 0 || !newestFirst[0].Finished {
		return nil
	}
	latest := newestFirst[0]
	var records []game.Notice
	for _, measure := range measures {
		best, rivals := 0, 0
		for _, g := range newestFirst[1:] {
			if g.Finished && g.Fault == nil && g.Name == latest.Name && len(g.Players) == len(latest.Players) {
				best, rivals = max(best, measure.of(g)), rivals+1
			}
		}
		if value := measure.of(latest); rivals > 0 && value > best {
			records = append(records, game.Notice{Code: measure.code, Args: game.Object{"value": value, "before": best}})
		}
	}
	return records
}

// Records holds those of the game on the table. Finding them reads the disk, so
// they come a moment after the verdict. The zero value has none.
type Records struct{ latest atomic.Pointer[recordsAt] }

type recordsAt struct {
	revision int64
	records  []game.Notice
}

// Set tells the records that stand at a revision.
func (r *Records) Set(revision int64, records []game.Notice) {
	r.latest.Store(&recordsAt{revision, records})
}

// Of gives the records that a snapshot's game has set.
func (r *Records) Of(snapshot *table.Snapshot) []game.Notice {
	if latest := r.latest.Load(); latest != nil && latest.revision == snapshot.Revision {
		return latest.records
	}
	return nil
}
