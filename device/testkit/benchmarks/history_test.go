//go:build linux

package benchmarks

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
)

const manyGames = 10_000

// BenchmarkManyGames reports medians. Each view is requested straight after a start.
func BenchmarkManyGames(b *testing.B) {
	const starts = 7
	souschef, dir := build(b), storeFinishedGames(b, manyGames)
	timeView := func(path, wanted string) (ready, took time.Duration) {
		d := souschef.start(b, dir)
		defer d.stop()
		asked := time.Now()
		view := fetch(b, d.address, path, "")
		if took = time.Since(asked); !strings.Contains(view, wanted) {
			b.Fatalf("%s lacks %q:\n%s", path, wanted, view)
		}
		return d.ready, took
	}
	const oneKind = "5000"
	_, unindexed := timeView("/statistics", oneKind)

	var empty, ready, history, statistics []time.Duration
	for range starts {
		d := souschef.start(b, b.TempDir())
		empty = append(empty, d.ready)
		d.stop()
		started, took := timeView("/history", "Blue")
		ready, history = append(ready, started), append(history, took)
		_, took = timeView("/statistics", oneKind)
		statistics = append(statistics, took)
	}
	report(b, figure{"10,000 games: ready", "ms", percentile(ready, 50), 200, fmt.Sprintf("an empty box %.2g", percentile(empty, 50))})
	report(b, figure{"10,000 games: first page of history", "ms", percentile(history, 50), 50, ""})
	report(b, figure{"10,000 games: statistics", "ms", percentile(statistics, 50), 500, ""})
	report(b, figure{"10,000 games: statistics, with the index lost", "ms", milliseconds(unindexed), 0, ""})
}

// BenchmarkRoundBesideStatistics plays a round while one phone requests the statistics
// continuously, which keeps a core busy.
func BenchmarkRoundBesideStatistics(b *testing.B) {
	on, address := serveBox(b, storeFinishedGames(b, manyGames))
	fetch(b, address, "/statistics", "")
	play(b, on, fourAtRush, `{"move":"start"}`)
	defer background(b, func(ctx context.Context) error {
		for ctx.Err() == nil {
			if _, err := call(b.Context(), address, "/statistics", ""); err != nil {
				return err
			}
		}
		return nil
	})()
	delays, _ := timeFanOut(b, pageFeed, address)
	report(b, figure{"beside statistics: move to 50 phones, p99", "ms", percentile(delays, 99), 20, ""})
	timeBells(b, "beside statistics: bell late, p99")
}

// BenchmarkGrowth compares the cost of each view with ten times the games. It reports the
// median of several requests to a box that has read its games.
func BenchmarkGrowth(b *testing.B) {
	const few, many, requests = 500, 5000, 7
	paths := []string{"/history", "/statistics", "/history.csv", "/backup.tar.gz"}
	souschef, medians := build(b), map[int][]time.Duration{}
	for _, count := range []int{few, many} {
		d := souschef.start(b, storeFinishedGames(b, count))
		fetch(b, d.address, "/statistics", "")
		for _, path := range paths {
			took := make([]time.Duration, requests)
			for i := range took {
				asked := time.Now()
				fetch(b, d.address, path, "")
				took[i] = time.Since(asked)
			}
			slices.Sort(took)
			medians[count] = append(medians[count], took[requests/2])
		}
		d.stop()
	}
	for i, path := range paths {
		small, large := milliseconds(medians[few][i]), milliseconds(medians[many][i])
		report(b, figure{"5,000 games against 500: " + path, "times", large / small, 13, fmt.Sprintf("%.1f ms and %.1f ms", small, large)})
	}
}
