package hd44780_test

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"souschef/hw/hd44780"
)

// changes lists the fewest bytes that each can take: 4 for a character or an
// address, and 1 whenever RS changes.
var changes = []struct {
	name          string
	columns, rows int
	from, to      []string
	least         int
}{
	{"16x2 redraw", 16, 2, filled("a", 16, 2), filled("b", 16, 2), 140},
	{"20x4 redraw", 20, 4, filled("a", 20, 4), filled("b", 20, 4), 326},
	{"one digit", 16, 2, []string{"R1  2:47"}, []string{"R1  2:46"}, 10},
	{"a new minute", 16, 2, []string{"R1  3:00"}, []string{"R1  2:59"}, 22},
	{"two far cells", 16, 2, []string{"a  a"}, []string{"b  b"}, 20},
	{"two glyphs swapped", 16, 2, []string{"①②"}, []string{"②①"}, 14},
}

func filled(cell string, columns, rows int) []string {
	return slices.Repeat([]string{strings.Repeat(cell, columns)}, rows)
}

func TestBusTimeIsTheLeast(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for _, c := range changes {
			r := newRig(t, hd44780.Options{Columns: c.columns, Rows: c.rows, Font: circled()})
			r.show(c.from...)
			start := time.Now()
			if got, want := r.show(c.to...), transaction(c.least); got != want {
				t.Errorf("%s took %v on the bus, want %v", c.name, got, want)
			}
			if slept := time.Since(start); slept != 0 {
				t.Errorf("%s slept for %v", c.name, slept)
			}
			if got := r.show(c.to...); got != 0 {
				t.Errorf("%s: the same frame again took %v", c.name, got)
			}
			r.expect(c.to...)
		}
	})
}
