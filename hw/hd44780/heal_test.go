package hd44780_test

import (
	"errors"
	"reflect"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"souschef/hw/hd44780"
)

func TestHealingACorrectDisplayChangesNothingAtAnyByte(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, hd44780.Options{Font: circled()})
		r.show("②① 2:47", "second row ③")
		want := r.lcd.Frame()
		r.wire.afterEachByte = func() {
			if got := r.lcd.Frame(); !reflect.DeepEqual(got, want) {
				t.Fatalf("flashed %+v", got)
			}
		}
		r.heal()
	})
}

func TestHealsAfterAnyLostStrobe(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const strobes = 2 * (1 + 8 + 1 + 7 + 1 + 4) // a glyph and two runs of text, with their addresses
		for lost := 1; lost <= strobes; lost++ {
			r := newRig(t, hd44780.Options{Font: circled()})
			r.show("①")
			r.lcd.LoseStrobe(lost)
			r.show("②R1 2:4", "Cook")
			time.Sleep(time.Second)
			r.heal()
			r.expectPicture("②R1 2:4", "Cook")
		}
	})
}

func TestHealingDelaysAFrameOnlyBriefly(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, hd44780.Options{Columns: 20, Rows: 4, Font: circled()})
		r.show("①②③④⑤⑥⑦⑧ 0")
		steps := r.heal()
		if steps[0] > 13*time.Millisecond {
			t.Errorf("getting in step took %v", steps[0])
		}
		if longest := slices.Max(steps[1:]); longest > 2200*time.Microsecond {
			t.Errorf("a piece took %v", longest)
		}
		for digit, done := '1', false; !done; digit++ {
			var err error
			if done, err = r.display.Heal(); err != nil {
				t.Fatal(err)
			}
			row := "①②③④⑤⑥⑦⑧ " + string(digit)
			if got := r.show(row); got > transaction(10) {
				t.Errorf("one cell between two steps took %v", got)
			}
			r.expect(row)
		}
	})
}

func TestAnErrorInHealingRestartsTheDisplay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, hd44780.Options{})
		r.show("same")
		r.wire.bytesLeft = 0
		if _, err := r.display.Heal(); !errors.Is(err, errCut) {
			t.Fatalf("Heal gave %v on a cut wire", err)
		}
		r.wire.bytesLeft = -1
		r.lcd.PlugIn(0x27)
		r.show("same")
		r.expect("same")
	})
}
