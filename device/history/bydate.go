package history

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"souschef/device/store/journal"
)

// SortByDate sorts a list that is in the order of play, newest first, by its dates instead.
// An item without a date stays above all that were played before it.
func SortByDate[T any](list []T, dateOf func(T) time.Time) {
	type key struct {
		date     time.Time
		position int
	}
	keys := make([]key, len(list))
	var latest time.Time
	for i, item := range slices.Backward(list) {
		date := dateOf(item)
		if date.After(latest) {
			latest = date
		}
		if keys[i] = (key{date, i}); date.IsZero() {
			keys[i].date = latest
		}
	}
	slices.SortFunc(keys, func(a, b key) int { return cmp.Or(b.date.Compare(a.date), a.position-b.position) })
	played := slices.Clone(list)
	for i, k := range keys {
		list[i] = played[k.position]
	}
}

// byDate sorts games with [SortByDate], and returns them.
func byDate(games []Game) []Game {
	SortByDate(games, func(g Game) time.Time { return g.Date })
	return games
}

// knownGames has the games' dates and faults as of the index's last refresh. With them a
// page can be listed by date without a look at every file.
type knownGames struct {
	// dates has a zero date for each game that the index has no room for.
	dates map[int64]time.Time
	// damaged has the numbers of the games that had a fault.
	damaged []int64
	// inPlay is the number of the game that could still change without a rewrite.
	inPlay int64
	// rewrites is [journal.Store.Rewrites] from before the refresh.
	rewrites int64
}

func newKnownGames(games []Game, numbers []int64, rewrites int64) *knownGames {
	known := &knownGames{dates: make(map[int64]time.Time, len(numbers)), damaged: damagedNumbers(games), rewrites: rewrites}
	for _, number := range numbers {
		known.dates[number], known.inPlay = time.Time{}, max(known.inPlay, number)
	}
	for _, g := range games {
		known.dates[g.Number] = g.Date
	}
	return known
}

// lacks returns the games whose dates must be read from their files.
func (k *knownGames) lacks(numbers []int64) []int64 {
	return slices.DeleteFunc(slices.Clone(numbers), func(number int64) bool {
		_, has := k.dates[number]
		return has && number != k.inPlay
	})
}

// PageByDate is like [Store.Page], but in the order of [SortByDate]. It does not wait for
// the index to be read for the first time: until then, only the latest games are sorted.
func (s *Store) PageByDate(ctx context.Context, skip, n int) (games []Game, total int, err error) {
	return s.page(ctx, skip, n, func(archive journal.Archive, numbers []int64) error {
		known := s.known.Load()
		if known == nil {
			known = &knownGames{}
		} else if known.rewrites != s.rewrites() || len(known.lacks(numbers)) > recentGames {
			if _, _, err := s.indexed(ctx, archive); err != nil {
				return err
			}
			known = s.known.Load()
		}
		lacking, read := known.lacks(numbers), map[int64]time.Time{}
		for g, err := range s.readEach(ctx, archive, lacking[:min(len(lacking), recentGames)]) {
			if err != nil {
				return err
			}
			read[g.Number] = g.Date
		}
		SortByDate(numbers, func(number int64) time.Time {
			if date, ok := read[number]; ok {
				return date
			}
			return known.dates[number]
		})
		return nil
	})
}

// Years returns the years of the given games and of those in the index, latest first. It does not read the disk.
func (s *Store) Years(games []Game) []int {
	years := map[int]bool{}
	add := func(date time.Time) {
		if !date.IsZero() {
			years[date.Year()] = true
		}
	}
	for _, g := range games {
		add(g.Date)
	}
	if known := s.known.Load(); known != nil {
		for _, date := range known.dates {
			add(date)
		}
	}
	return slices.SortedFunc(maps.Keys(years), func(a, b int) int { return b - a })
}
