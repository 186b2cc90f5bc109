//go:build linux

package benchmarks

import (
	"fmt"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"

	"souschef/device/app"
	"souschef/device/box"
	"souschef/device/games"
	"souschef/device/table"
	"souschef/device/testkit/disktest"
	"souschef/device/testkit/randomgame"
	"souschef/game"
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

// BenchmarkProposal previews the removal and a change of entries all through a game of 1,000
// moves. It asks both slips, as the screens do. Each entry's best of three tries counts.
func BenchmarkProposal(b *testing.B) {
	advice := map[string]app.GameAdvice{}
	for _, g := range games.All {
		advice[g.Rules.Name()] = g.Advice
	}
	corrections := app.New(app.Options{Advice: advice}).Corrections
	for _, long := range []struct {
		name, setup string
		moves       []string
	}{{"Kitchen Rush", fourAtRush, talliedRounds(1000)}, {"A la carte", fourAtALaCarte, longALaCarte(1000)}} {
		played := open(b, long.setup)
		for _, move := range long.moves {
			_, err := played.Play([]byte(move))
			must(b, err)
		}
		g := app.Game{Snapshot: &table.Snapshot{Setup: played.Setup(), State: played.State(), Log: played.Log()}, InPlay: true}
		var worst time.Duration
		for entry := range g.Log.All() {
			if entry.Number > 10 && entry.Number%50 != 0 && entry.Move.Name() != "tally" {
				continue
			}
			for _, edit := range editsOf(entry) {
				var times []time.Duration
				for range 3 {
					start := time.Now()
					_, err := corrections.Propose(b.Context(), g, app.Request{Move: edit})
					times = append(times, time.Since(start))
					randomgame.Refused(b, err) // A refusal must be as quick.
				}
				worst = max(worst, slices.Min(times))
			}
		}
		report(b, figure{"the slowest proposal in a game of 1,000 moves, " + long.name, "ms", milliseconds(worst), 50, ""})
	}
}

func editsOf(entry table.Entry) []game.Object {
	edits := []game.Object{table.Strike(entry.Number), table.Insert(entry.Number, entry.Move)}
	for field, value := range map[string]any{"coins": 13, "die": "3"} {
		if entry.Move.Has(field) {
			edits = append(edits, table.Amend(entry.Number, entry.Move.With(field, value)))
		}
	}
	return edits
}

// talliedRounds returns four rounds of placements, without the last wages.
func talliedRounds(count int) (moves []string) {
	for range 4 {
		moves = append(moves, round(count/4-3, placement)...)
		moves = append(moves, `{"move":"time-up"}`, `{"move":"tally","coins":60,"prestige":4,"orders":5}`, `{"move":"settle"}`)
	}
	return moves[:len(moves)-1]
}

// longALaCarte returns turns of four cooks, in which no dish is ever done.
func longALaCarte(count int) (moves []string) {
	for seat := 1; seat <= 4; seat++ {
		moves = append(moves, fmt.Sprintf(`{"move":"pick","player":%d,"dish":{"colour":"red","points":3,"heat":[2,7],"spices":{"lemon":2}}}`, seat))
	}
	for n := range count - 4 {
		moves = append(moves, fmt.Sprintf(`{"move":"heat","player":%d,"die":"1"}`, n/3%4+1))
	}
	return moves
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

// BenchmarkBellBesideCorrection previews and corrects the start of a very long round just before its bell.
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
		var preview sync.WaitGroup
		preview.Go(func() {
			if _, err := on.App.Corrections.Propose(b.Context(), app.OnTable(on.Table.Snapshot()), app.Request{Move: table.Strike(2)}); err != nil {
				b.Error(err)
			}
		})
		play(b, on, `{"move":"strike","entry":2}`)
		if time.Now().Before(clock.When(clock.Length)) {
			b.Fatal("the correction was over before the bell")
		}
		bells = append(bells, (<-tones).Sub(clock.When(clock.Length)))
		preview.Wait()
		stop()
	}
	report(b, figure{"bell late beside a correction of 100,000 moves, on one core, worst of 10", "ms", milliseconds(slices.Max(bells)), 5, fmt.Sprintf("median %.2g", percentile(bells, 50))})
}
