//go:build linux

package benchmarks

import (
	"bufio"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"souschef/game"
	"souschef/game/alacarte"
)

// A script is whole games, as the API takes them.
type script []string

// cost is what the moves of one name took, on average.
type cost struct {
	moves int
	cpu   time.Duration
	bytes []int
}

func (c cost) microseconds() float64 { return float64(c.cpu.Microseconds()) / float64(c.moves) }

func (c cost) meanKiB() float64 {
	sum := 0
	for _, n := range c.bytes {
		sum += n
	}
	return float64(sum) / float64(c.moves) / 1024
}

// BenchmarkMoveCost compares a daemon with one phone against one with none.
func BenchmarkMoveCost(b *testing.B) {
	souschef := build(b)
	measure := func(s script, tiles int, names ...string) map[string]*cost {
		costs := compare(b, souschef, s, bookOf(tiles))
		for _, name := range names {
			with, without, what := costs[true][name], costs[false][name], name
			if tiles > 0 {
				what = fmt.Sprintf("%s of %d tiles", name, tiles)
			}
			report(b, figure{"bytes to a phone, " + what, "KiB", with.meanKiB(), 4, fmt.Sprintf("the most %.1f, of %d moves", float64(slices.Max(with.bytes))/1024, with.moves)})
			report(b, figure{"CPU with a phone, " + what, "times", with.microseconds() / without.microseconds(), 1.5, fmt.Sprintf("with none %.0f µs", without.microseconds())})
		}
		return costs[true]
	}
	measure(rushEvening(), 0, "place", "served")
	small, large := measure(cookingEvening(b, 20), 20, "pick", "heat"), measure(cookingEvening(b, 200), 200, "pick", "heat")
	for _, name := range []string{"pick", "heat"} {
		report(b, figure{"bytes with 200 tiles against 20, " + name, "times", large[name].meanKiB() / small[name].meanKiB(), 1.2, ""})
		report(b, figure{"CPU with 200 tiles against 20, " + name, "times", large[name].microseconds() / small[name].microseconds(), 1.2, ""})
	}
}

// compare makes each move on two daemons in turn, so that both meet the same noise.
// It gives the costs with a phone and without.
func compare(b *testing.B, souschef binary, s script, book []alacarte.Dish) map[bool]map[string]*cost {
	// quiet is long enough for the LCD and the journal to finish.
	const quiet = 4 * time.Millisecond
	daemons, costs := map[bool]*daemon{}, map[bool]map[string]*cost{}
	for _, watched := range []bool{false, true} {
		daemons[watched], costs[watched] = souschef.startWithBook(b, book), map[string]*cost{}
		defer daemons[watched].stop()
	}
	conn := pageFeed.open(b, daemons[true].address, "en")
	defer func() { must(b, conn.Close()) }()
	phone := bufio.NewReaderSize(conn, 1<<20)
	readPicture(b, phone)
	for _, line := range s {
		move, err := game.Parse([]byte(line), game.BadMove)
		must(b, err)
		for watched, d := range daemons {
			c := costs[watched][move.Name()]
			if c == nil {
				c = &cost{}
				costs[watched][move.Name()] = c
			}
			before := d.cpuTime()
			if fetch(b, d.address, map[bool]string{true: gamesPath, false: movesPath}[move.Has("game")], line); watched {
				c.bytes = append(c.bytes, readPicture(b, phone))
			}
			time.Sleep(quiet)
			c.moves, c.cpu = c.moves+1, c.cpu+d.cpuTime()-before
		}
	}
	return costs
}

// readPicture reads to the end of the tick that follows the next picture, and counts from that picture on.
func readPicture(b *testing.B, phone *bufio.Reader) (bytes int) {
	for ticked := false; ; {
		line, err := phone.ReadString('\n')
		must(b, err)
		if bytes > 0 || line == "event: view\n" {
			bytes += len(line)
		}
		if ticked = ticked || bytes > 0 && line == "event: tick\n"; ticked && line == "\n" {
			return bytes
		}
	}
}

func (path binary) startWithBook(b *testing.B, book []alacarte.Dish) *daemon {
	d, rows := path.start(b, b.TempDir()), []string{"name,colour,points,heat_min,heat_max,paprika,lemon"}
	for _, t := range book {
		rows = append(rows, fmt.Sprintf("%s,%s,%d,%d,%d,%d,%d", t.Name, t.Colour, t.Points, t.Heat[0], t.Heat[1], t.Spices.Paprika, t.Spices.Lemon))
	}
	if len(book) > 0 {
		fetch(b, d.address, "/page/recipes/import", strings.Join(rows, "\n"))
	}
	return d
}

// bookOf makes up tiles of five colours.
func bookOf(tiles int) []alacarte.Dish {
	colours, book := []string{"red", "yellow", "green", "blue", "purple"}, make([]alacarte.Dish, tiles)
	for i := range book {
		spices := alacarte.Grains{Paprika: i % 3, Lemon: i / 5 % 2}
		book[i] = alacarte.Dish{Name: fmt.Sprint("Dish ", i+1), Colour: colours[i%5], Points: 1 + i%6, Heat: [2]int{1 + i%3, 4 + i%3}, Spices: spices}
	}
	return book
}

// rushEvening is three games of four rounds, each with 50 placements and 8 orders, amid which the coins are counted.
func rushEvening() (s script) {
	dice := rand.New(rand.NewPCG(1, 0))
	for range 3 {
		s = append(s, fourAtRush)
		for range 4 {
			s = append(s, `{"move":"start"}`)
			for range 50 {
				s = append(s, placement(dice.IntN(1000)))
			}
			s = append(s, `{"move":"time-up"}`)
			for n := range 8 {
				if n == 4 {
					s = append(s, fmt.Sprintf(`{"move":"count","coins":%d}`, dice.IntN(10)))
				}
				s = append(s, fmt.Sprintf(`{"move":"served","player":%d,"coins":%d,"prestige":%d}`, 1+dice.IntN(4), 3+dice.IntN(8), dice.IntN(3)))
			}
			s = append(s, `{"move":"settle"}`)
		}
	}
	return s
}

// cookingEvening is five games in which everyone rolls and shakes for what the dish needs.
func cookingEvening(b *testing.B, tiles int) (s script) {
	dice, book := rand.New(rand.NewPCG(1, 0)), bookOf(tiles)
	for range 5 {
		s = append(s, fourAtALaCarte)
		for state := open(b, fourAtALaCarte).State(); len(state.Offers()) > 0; {
			move := cook(dice, state.View().(alacarte.View), book)
			next, _, err := state.Apply(move)
			must(b, err)
			line, err := json.Marshal(move)
			must(b, err)
			s, state = append(s, string(line)), next
		}
	}
	return s
}

func cook(dice *rand.Rand, v alacarte.View, book []alacarte.Dish) game.Object {
	if len(v.Picking) > 0 {
		// The same first tiles of either book, so that both play the same games.
		left := v.Choices(book[:20], v.Picking[0], false)
		if len(left) == 0 {
			return game.Move("no-dish").With("player", v.Picking[0])
		}
		return game.Move("pick").With("player", v.Picking[0]).With("dish", left[dice.IntN(len(left))].Object())
	}
	p, move := v.Players[v.Turn-1], game.Object{"player": v.Turn}
	if p.Ruin != "" {
		return move.With("move", "bin")
	}
	for kind, count := range p.Needs.All {
		if count > 0 {
			return move.With("move", "shake").With("grains", game.Object{kind: dice.IntN(3)})
		}
	}
	return move.With("move", "heat").With("die", []string{"1", "2", "3", "all", "cup"}[dice.IntN(5)])
}
