package hd44780_test

import (
	"testing"
	"testing/synctest"

	"pgregory.net/rapid"

	"souschef/hw"
	"souschef/hw/hd44780"
)

func TestAGlyphIsKeptWhileOffScreen(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, hd44780.Options{Font: circled()})
		r.show("①②③④⑤⑥⑦⑧")
		r.show("②")
		r.show("①")
		r.show("⑨") // takes the slot of one that has been unused for longer
		for _, row := range []string{"②", "①"} {
			if got, want := r.show(row), transaction(10); got != want {
				t.Errorf("%s took %v, want the %v of one cell", row, got, want)
			}
			r.expect(row)
		}
	})
}

func TestAGlyphIsReplacedWhereItStands(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, hd44780.Options{Font: circled()})
		r.show("①②③④⑤⑥⑦⑧")
		if got, want := r.show("①②③④⑩⑥⑦⑨"), transaction(2*(6+8*4)); got != want {
			t.Errorf("took %v, want the %v of two pictures and no cell", got, want)
		}
		r.expect("①②③④⑩⑥⑦⑨")
	})
}

func TestNoCellFlashesAnotherCellsGlyph(t *testing.T) {
	opts := hd44780.Options{Columns: 16, Rows: 2, Font: circled()}
	rapid.Check(t, func(t *rapid.T) {
		rapid.SyncTest(t, func(t *rapid.T) {
			r := newRig(t, opts)
			r.show(drawRows(t, opts)...)
			var seen [][]rune
			look := func() {
				rows := r.lcd.Frame().Rows
				seen = append(seen, []rune(rows[0]+rows[1]))
			}
			look()
			r.wire.afterEachByte = look
			r.show(drawRows(t, opts)...)

			before, after := seen[0], seen[len(seen)-1]
			for _, cells := range seen {
				for i, cell := range cells {
					_, glyph := opts.Font[cell]
					if cell != before[i] && cell != after[i] && (glyph || before[i] == after[i]) {
						t.Fatalf("cell %d showed %c between %c and %c", i, cell, before[i], after[i])
					}
				}
			}
		})
	})
}

func TestPastEightGlyphs(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		font := circled()
		font['é'] = hw.Glyph{2, 4, 14, 17, 31, 16, 14, 0}
		font['→'] = hw.Glyph{0, 4, 2, 31, 2, 4, 0, 0}
		font['◇'] = hw.Glyph{3, 3, 3, 3, 3, 3, 3, 19}
		font['▇'] = hw.Glyph{0, 31, 31, 31, 31, 31, 31, 31}
		r := newRig(t, hd44780.Options{Font: font})
		r.show("", "①②③④⑤⑥⑦⑧")
		r.show("é→▇◇", "①②③④⑤⑥⑦⑧")
		r.expect("e→█③", "①②③④⑤⑥⑦⑧")
		r.show("é")
		r.expect("é")
	})
}
