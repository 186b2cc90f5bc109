package history

import (
	"errors"
	"fmt"
	"slices"
	"unique"

	"souschef/device/store/disk"
	"souschef/device/table"
	"souschef/game/jsonlimit"
)

// A restore can bring in any result at all, so there are limits on what is
// decoded and on what is kept. They are far above what any rules give.
const (
	// MaxItems is how many items a digest keeps, and how many entries are read of
	// each list in an oversized view.
	MaxItems = 200

	maxSeats = 32
	maxName  = 255     // bytes
	maxPart  = 1 << 10 // bytes of a digest's summary, or of one item
	// maxMemory is the most that the index holds: some 15,000 usual games.
	maxMemory = 20 << 20
)

var viewLimits = jsonlimit.Limits{Bytes: 128 << 10, Values: 8000}

// limitView gives a view that is cheap to decode and to draw. Lists may grow with
// each move, so those of an oversized view are cut short before it is refused.
func limitView(view []byte) ([]byte, error) {
	if viewLimits.Check(view) == nil {
		return view, nil
	}
	view, longest := jsonlimit.CutLists(view, MaxItems)
	if longest > table.MaxMoves {
		return nil, &jsonlimit.Error{Max: table.MaxMoves, Unit: jsonlimit.Entries}
	}
	return view, viewLimits.Check(view)
}

// checkSize refuses a game that would be costly to keep or to list.
func (g Game) checkSize() error {
	d := g.Digest
	switch {
	case max(len(g.Players), len(g.Winners), len(g.Scores)) > maxSeats:
		return fmt.Errorf("a list of players or of their results is longer than %d", maxSeats)
	case slices.ContainsFunc(g.names(), func(name string) bool { return len(name) > maxName }):
		return errors.New("a name is too long")
	case len(d.Summary) > maxPart, len(d.Items) > MaxItems,
		slices.ContainsFunc(d.Items, func(item unique.Handle[string]) bool { return len(item.Value()) > maxPart }):
		return errors.New("a part of the result is too long")
	}
	return nil
}

func (g Game) names() []string { return append([]string{g.ID, g.Name}, g.Players...) }

// A budget estimates the bytes that games take in the index and in the statistics.
type budget struct {
	used  int
	items map[unique.Handle[string]]bool
}

func newBudget() *budget { return &budget{items: map[unique.Handle[string]]bool{}} }

// add reports whether the games so far are within maxMemory.
func (b *budget) add(g Game) (fits bool) {
	const perGame, perName, perNumber, perItem = 600, 64, 8, 600
	b.used += perGame + len(g.Digest.Summary) + perNumber*(len(g.Winners)+len(g.Scores)+len(g.Digest.Items))
	for _, name := range append(g.names(), g.Note) {
		b.used += perName + len(name)
	}
	for _, item := range g.Digest.Items {
		if !b.items[item] { // All games share it.
			b.items[item] = true
			b.used += perItem + len(item.Value())
		}
	}
	return b.used <= maxMemory
}

// shorten cuts an error's text, which may quote a value of any length.
func shorten(err error) error {
	const most = 300
	if err == nil || len(err.Error()) <= most || disk.IsMissing(err) {
		return err
	}
	return fmt.Errorf("%.*s (cut short)", most, err.Error())
}
