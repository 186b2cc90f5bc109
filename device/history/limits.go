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

// Limits on one game. A backup can hold any result at all, so these bound what is
// decoded and kept. They are far above what a real game needs.
const (
	// maxItems is how many items a digest keeps, and how many entries are read of
	// each list in an oversized view.
	maxItems = 200
	maxSeats = 32
	maxName  = 255     // bytes
	maxPart  = 1 << 10 // bytes of a digest's summary, or of one item
)

// Limits on all the games in the index together. They bound its memory, and that of the statistics.
const (
	maxIndexGames = 16_000
	maxIndexSeats = 64_000
	maxIndexItems = 500_000
	// maxDifferent bounds the players and items that the statistics tell apart.
	maxDifferent  = 20_000
	maxIndexBytes = 8 << 20 // of names, notes, summaries and different items
)

var viewLimits = jsonlimit.Limits{Bytes: 128 << 10, Values: 8000}

// limitView returns a view that is cheap to decode and to draw. A view's lists may grow
// with each move, so an oversized view is refused only if shortening them is not enough.
func limitView(view []byte) ([]byte, error) {
	if viewLimits.Check(view) == nil {
		return view, nil
	}
	view, longest := jsonlimit.TruncateLists(view, maxItems)
	if longest > table.MaxMoves {
		return nil, &jsonlimit.Error{Max: table.MaxMoves, Unit: jsonlimit.Entries}
	}
	return view, viewLimits.Check(view)
}

// checkSize refuses a game that would be costly to keep or to list.
func (g Game) checkSize() error {
	d := g.Digest
	switch {
	case g.seats() > maxSeats:
		return fmt.Errorf("a list of players or of their results is longer than %d", maxSeats)
	case slices.ContainsFunc(g.names(), func(name string) bool { return len(name) > maxName }):
		return errors.New("a name is too long")
	case len(d.Summary) > maxPart, len(d.Items) > maxItems,
		slices.ContainsFunc(d.Items, func(item unique.Handle[string]) bool { return len(item.Value()) > maxPart }):
		return errors.New("a part of the result is too long")
	}
	return nil
}

// seats returns the number of players, or of their results if a stored game has more of those.
func (g Game) seats() int { return max(len(g.Players), len(g.Seats), len(g.Winners), len(g.Scores)) }

func (g Game) names() []string {
	names := append([]string{g.ID, g.Name, g.Edition}, g.Players...)
	for _, seat := range g.Seats {
		names = append(names, seat.ID, seat.Name, seat.As)
	}
	return names
}

// indexSize is the total size of the games in an index.
type indexSize struct {
	games, seats, items, bytes int
	different                  map[string]bool
}

func (s *indexSize) add(g Game) {
	s.games++
	s.seats += g.seats()
	s.items += len(g.Digest.Items)
	s.bytes += len(g.Note) + len(g.Digest.Summary)
	for _, name := range g.names() {
		s.bytes += len(name)
	}
	if s.different == nil {
		s.different = map[string]bool{}
	}
	for _, name := range g.Players {
		s.different[name] = true
	}
	for _, item := range g.Digest.Items {
		if !s.different[item.Value()] {
			s.different[item.Value()] = true
			s.bytes += len(item.Value())
		}
	}
}

func (s *indexSize) exceedsLimits() bool {
	return s.games > maxIndexGames || s.seats > maxIndexSeats || s.items > maxIndexItems ||
		len(s.different) > maxDifferent || s.bytes > maxIndexBytes
}

// shorten truncates an error's text, which may quote a value of any length.
func shorten(err error) error {
	const maxLength = 300
	if err == nil || len(err.Error()) <= maxLength || disk.IsMissing(err) {
		return err
	}
	return fmt.Errorf("%.*s (cut short)", maxLength, err.Error())
}
