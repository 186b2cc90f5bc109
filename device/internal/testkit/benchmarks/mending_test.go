//go:build linux

package benchmarks

import (
	"fmt"
	"testing"
	"time"

	"souschef/device/internal/games"
	"souschef/device/internal/table"
)

func BenchmarkMending(b *testing.B) {
	for _, long := range longGames {
		g, err := games.All.Rules().Open([]byte(long.setup))
		must(b, err)
		for _, move := range long.moves(b, 1000) {
			_, err := g.Play([]byte(move))
			must(b, err)
		}
		var first table.Entry
		for first = range g.Log().All() {
			break
		}
		var times []time.Duration
		for range 50 {
			start := time.Now()
			_, err := g.Log().Try(b.Context(), table.Amend(first.Number, first.Move))
			must(b, err)
			times = append(times, time.Since(start))
		}
		report(b, figure{"mending the first of 1,000 moves, " + long.name, "ms", percentile(times, 50), 20, ""})
	}
}

// mendedOften has one move in fifty strike a placement of up to 40 moves ago.
func mendedOften(_ *testing.B, count int) []string {
	return round(count, func(n int) string {
		if n%50 == 0 {
			return fmt.Sprintf(`{"move":"strike","entry":%d}`, n-n/50%40)
		}
		return placement(n)
	})
}

// mendedToTheLimit ends with as many mendings of its first placement as it may have.
func mendedToTheLimit(_ *testing.B, count int) []string {
	return round(count, func(n int) string {
		if left := count - n; left <= table.MaxReplayed/table.MaxMoves {
			return fmt.Sprintf(`{"move":"strike","entry":%d}`, 1+left)
		}
		return placement(n)
	})
}
