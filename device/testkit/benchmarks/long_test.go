//go:build linux

package benchmarks

import (
	"encoding/json"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"souschef/device/box"
	"souschef/device/store/disk"
	"souschef/device/table"
	"souschef/device/testkit/randomgame"
	"souschef/game"
)

const undo = `{"move":"undo"}`

// longGames generate unfinished games of any length.
var longGames = []struct {
	name, setup string
	moves       func(b *testing.B, count int) []string
}{
	{"Kitchen Rush", fourAtRush, func(_ *testing.B, count int) []string {
		return round(count, func(n int) string {
			if n%5 == 0 {
				return undo
			}
			return placement(n)
		})
	}},
	{"half of it undone", fourAtRush, func(_ *testing.B, count int) []string {
		return round(count, func(n int) string {
			if n > count/2 {
				return undo
			}
			return placement(n)
		})
	}},
	{"a pause at every move", fourAtRush, func(_ *testing.B, count int) []string {
		return round(count, func(n int) string { return []string{placement(n), `{"move":"pause"}`, `{"move":"resume"}`}[n%3] })
	}},
	{"one in fifty a correction", fourAtRush, correctedOften},
	{"corrected to the limit", fourAtRush, correctedToTheLimit},
	{"A la carte", fourAtALaCarte, endlessAlacarte},
}

func round(count int, nth func(n int) string) []string {
	moves := []string{`{"move":"start"}`}
	for n := 1; n < count; n++ {
		move := nth(n)
		if move != undo && !strings.Contains(move, game.Strike) {
			move = fmt.Sprintf(`%s,"ms":%d}`, strings.TrimSuffix(move, "}"), n*30)
		}
		moves = append(moves, move)
	}
	return moves
}

// endlessAlacarte makes random moves, and undoes any that ends the game or changes what is logged.
func endlessAlacarte(b *testing.B, count int) (moves []string) {
	played := open(b, fourAtALaCarte)
	for dice, undoNext := randomgame.NewGenerator(1), false; len(moves) < count; {
		move := game.Move(game.Undo)
		if !undoNext {
			move = dice.Move(played.State())
		}
		if line, accepted := try(b, played, move); accepted {
			moves, undoNext = append(moves, line), isOver(played) || move.Name() == "log"
		}
	}
	return moves
}

// BenchmarkScaling plays a game, and one ten times as long. The best of several runs counts.
func BenchmarkScaling(b *testing.B) {
	for _, g := range longGames {
		fastest := func(count int) time.Duration {
			moves := g.moves(b, count)
			var times []time.Duration
			for range 7 {
				played := open(b, g.setup)
				runtime.GC()
				began := time.Now()
				for _, move := range moves {
					if _, err := played.Play([]byte(move)); err != nil {
						b.Fatal(move, err)
					}
				}
				times = append(times, time.Since(began))
			}
			return slices.Min(times)
		}
		short, long := fastest(table.MaxMoves/10), fastest(table.MaxMoves)
		report(b, figure{
			"ten times the moves, " + g.name, "x", float64(long) / float64(short), 13,
			fmt.Sprintf("10,000 moves %.3g ms", milliseconds(short)),
		})
	}
}

// BenchmarkResume starts the daemon on the longest game that there can be.
func BenchmarkResume(b *testing.B) {
	souschef := build(b)
	for _, g := range longGames {
		dir := b.TempDir()
		store(b, box.Storage{FS: disk.OS, Dir: dir}, g.setup, g.moves(b, table.MaxMoves))
		var times []time.Duration
		var peak float64
		for range 5 {
			d := souschef.start(b, dir)
			var state struct{ Revision int }
			must(b, json.Unmarshal([]byte(fetch(b, d.address, "/api/v1/state", "")), &state))
			if state.Revision <= table.MaxMoves {
				b.Fatalf("%s came back at revision %d", g.name, state.Revision)
			}
			times, peak = append(times, d.ready), max(peak, d.peakMiB())
			d.stop()
		}
		report(b, figure{"resuming 100,000 moves, " + g.name, "ms", percentile(times, 50), 3000, ""})
		report(b, figure{"its peak memory, " + g.name, "MiB", peak, 96, ""})

		d := souschef.start(b, dir)
		fetch(b, d.address, "/game?id=1", "")
		report(b, figure{"the same with its sheet, " + g.name, "MiB", d.peakMiB(), 96, ""})
		d.stop()
	}
}
