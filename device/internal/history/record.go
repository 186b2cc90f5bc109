package history

import (
	"slices"
	"sync/atomic"

	"souschef/device/internal/table"
	"souschef/game"
)

// NewRecords tells in what the newest game beats all earlier ones of its kind
// and number of players. The first of a kind beats nothing.
func (s *Store) NewRecords(newestFirst []Game) []game.Notice {
	if len(newestFirst) == 0 || !newestFirst[0].Finished {
		return nil
	}
	latest, best := newestFirst[0], map[string]int{}
	for g := range Yielding(newestFirst[1:]) {
		if g.Finished && g.Fault == nil && g.Name == latest.Name && len(g.Players) == len(latest.Players) {
			for _, m := range s.measures(g) {
				best[m.Code] = max(best[m.Code], m.Value)
			}
		}
	}
	var records []game.Notice
	for _, m := range s.measures(latest) {
		if before, measured := best[m.Code]; measured && m.Value > before {
			records = append(records, game.Notice{Code: m.Code, Args: game.Object{"value": m.Value, "before": before}})
		}
	}
	return records
}

// measures gives the highest score, and then the game's own.
func (s *Store) measures(g Game) []Measure {
	points := Measure{Code: "record-points", Value: slices.Max(append([]int{0}, g.Scores...))}
	return append([]Measure{points}, s.kinds.figures(g).Measures...)
}

// Records holds the new records of the game on the table. Finding them reads the disk, so
// they come a moment after the verdict. The zero value has none.
type Records struct{ latest atomic.Pointer[recordsAt] }

type recordsAt struct {
	revision int64
	records  []game.Notice
}

// Set stores the records that stand at a revision.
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
