package hd44780_test

import (
	"errors"
	"strings"
	"testing"
	"testing/synctest"

	"pgregory.net/rapid"

	"souschef/hw"
	"souschef/hw/hd44780"
)

var sizes = []hd44780.Options{
	{Columns: 16, Rows: 2}, {Columns: 16, Rows: 4}, {Columns: 20, Rows: 2}, {Columns: 20, Rows: 4}, {Columns: 40, Rows: 2},
}

func TestWhatDoesNotFitIsCut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, hd44780.Options{Columns: 16, Rows: 4})
		r.show("0123456789abcdefSPILL", "", "", "", "fifth row")
		r.expect("0123456789abcdef")
	})
}

func TestAnyFrameFollowsAnyOther(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		opts := rapid.SampledFrom(sizes).Draw(t, "size")
		opts.Font = circled()
		rapid.SyncTest(t, func(t *rapid.T) {
			r := newRig(t, opts)
			for range 6 {
				rows := drawRows(t, opts)
				r.show(rows...)
				r.expect(rows...)
			}
		})
	})
}

// drawRows makes a frame with at most eight different glyphs.
func drawRows(t *rapid.T, opts hd44780.Options) []string {
	glyphs := rapid.Permutation([]rune("①②③④⑤⑥⑦⑧⑨⑩⑪⑫")).Draw(t, "glyphs")[:8]
	row := rapid.StringOfN(rapid.RuneFrom(append(glyphs, 'a', ' ', '→')), opts.Columns/2, opts.Columns, -1)
	return rapid.SliceOfN(row, opts.Rows, opts.Rows).Draw(t, "rows")
}

func TestRecoversFromAnErrorAtAnyByte(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		frame := hw.Frame{Rows: []string{"R1 ①", "②"}}
		for cut := 0; ; cut++ {
			r := newRig(t, hd44780.Options{Font: circled()})
			r.wire.bytesLeft = cut
			err := r.display.Show(frame)
			if err == nil && cut > 0 {
				return
			}
			if !errors.Is(err, errCut) {
				t.Fatalf("cut after %d bytes: got %v", cut, err)
			}
			r.wire.bytesLeft = -1
			r.show(frame.Rows...)
			r.expectPicture(frame.Rows...)
		}
	})
}

func TestStartingAgainDoesNotFlash(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, hd44780.Options{Font: circled()})
		r.show("③")
		r.show("②① 2:47")
		r.wire.bytesLeft = 0
		if err := r.display.Halt(); !errors.Is(err, errCut) {
			t.Fatalf("Halt gave %v on a cut wire", err)
		}
		r.wire.bytesLeft = -1
		r.wire.afterEachByte = func() {
			if got := r.lcd.Frame(); !strings.HasPrefix(got.Rows[0], "②① 2:47") || !got.Backlight {
				t.Fatalf("flashed %+v", got)
			}
		}
		r.show("②① 2:47")
	})
}

func TestNewRefusesWhatCannotExist(t *testing.T) {
	for want, opts := range map[string]hd44780.Options{
		"16x3":   {Rows: 3},
		"21x4":   {Columns: 21, Rows: 4},
		"-1x2":   {Columns: -1},
		`"A01"`:  {ROM: "A01"},
		`"sain"`: {Wiring: "sain"},
		`"1MHz"`: {Pace: "1MHz"},
	} {
		if _, err := hd44780.New(nil, opts); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("New(%+v) gave %v, want an error with %s", opts, err, want)
		}
	}
}
