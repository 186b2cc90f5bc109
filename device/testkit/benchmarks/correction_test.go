//go:build linux

package benchmarks

import (
	"fmt"
	"runtime"
	"slices"
	"testing"
	"time"

	"souschef/device/box"
	"souschef/device/games"
	"souschef/device/table"
	"souschef/device/testkit/disktest"
)

func BenchmarkCorrection(b *testing.B) {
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
		report(b, figure{"correcting the first of 1,000 moves, " + long.name, "ms", percentile(times, 50), 20, ""})
	}
}

// correctedOften returns a round in which every fiftieth move removes a placement of up to 40
// moves ago.
func correctedOften(_ *testing.B, count int) []string {
	return round(count, func(n int) string {
		if n%50 == 0 {
			return fmt.Sprintf(`{"move":"strike","entry":%d}`, n-n/50%40)
		}
		return placement(n)
	})
}

// correctedToTheLimit returns a round that ends with as many corrections of its first placements
// as the limit allows.
func correctedToTheLimit(_ *testing.B, count int) []string {
	return round(count, func(n int) string {
		if left := count - n; left <= table.MaxReplayed/table.MaxMoves {
			return fmt.Sprintf(`{"move":"strike","entry":%d}`, 1+left)
		}
		return placement(n)
	})
}

// BenchmarkBellBesideCorrection corrects the start of a very long round just before its bell.
func BenchmarkBellBesideCorrection(b *testing.B) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	const left, rounds = 100 * time.Millisecond, 10
	moves := round(table.MaxMoves-10, placement)
	moves = append(moves, fmt.Sprintf(`{"move":"pause","ms":%d}`, (time.Hour-left).Milliseconds()))
	stored := disktest.New()
	store(b, box.Storage{FS: stored, Dir: "data"}, fourAtRush, moves)
	var bells []time.Duration
	for range rounds {
		hardware, _ := newHardware(b)
		tones := make(toneRecorder, 2)
		hardware.Buzzer = tones
		on := box.New(box.Options{Games: games.All, Hardware: hardware, Storage: box.Storage{FS: stored.Reboot(b, disktest.Keep), Dir: "data"}, Log: discardLog})
		stop := background(b, on.Run)
		play(b, on, `{"move":"resume"}`)
		clock := on.Table.Snapshot().Clock
		<-tones // "go"
		play(b, on, `{"move":"strike","entry":2}`)
		if time.Now().Before(clock.When(clock.Length)) {
			b.Fatal("the correction was over before the bell")
		}
		bells = append(bells, (<-tones).Sub(clock.When(clock.Length)))
		stop()
	}
	report(b, figure{"bell late beside a correction of 100,000 moves, on one core, worst of 10", "ms", milliseconds(slices.Max(bells)), 5, fmt.Sprintf("median %.2g", percentile(bells, 50))})
}
