package hd44780_test

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"periph.io/x/conn/v3"
	"periph.io/x/conn/v3/i2c"

	"souschef/hw"
	"souschef/hw/hd44780"
	"souschef/hw/sim"
)

// TestMain fixes the seed of the property tests. A flag still overrides it.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// tester is implemented by both testing.T and rapid.T.
type tester interface {
	Helper()
	Fatalf(format string, args ...any)
}

// rig is the driver, wired to an emulated LCD.
type rig struct {
	t       tester
	display *hd44780.Display
	lcd     *sim.LCD
	wire    *wire
}

func newRig(t tester, opts hd44780.Options) *rig {
	t.Helper()
	lcd := sim.NewLCD(sim.LCDOptions{Columns: opts.Columns, Rows: opts.Rows, ROM: opts.ROM, Font: opts.Font})
	w := &wire{Conn: &i2c.Dev{Bus: lcd, Addr: 0x27}, bytesLeft: -1}
	display, err := hd44780.New(w, opts)
	if err != nil {
		t.Fatalf("New: %v", err)
	}
	return &rig{t: t, display: display, lcd: lcd, wire: w}
}

// show sends the rows, and returns the bus time that they took.
func (r *rig) show(rows ...string) time.Duration {
	r.t.Helper()
	before := r.lcd.BusTime()
	if err := r.display.Show(hw.Frame{Rows: rows, Backlight: true}); err != nil {
		r.t.Fatalf("Show: %v", err)
	}
	return r.lcd.BusTime() - before
}

// heal runs healing to the end of its cycle, and returns the time of each step.
func (r *rig) heal() (steps []time.Duration) {
	r.t.Helper()
	for {
		start, before := time.Now(), r.lcd.BusTime()
		done, err := r.display.Heal()
		if err != nil {
			r.t.Fatalf("Heal: %v", err)
		}
		steps = append(steps, time.Since(start)+r.lcd.BusTime()-before)
		if done {
			return steps
		}
	}
}

// expect checks the picture, and that no timing rule was broken to draw it.
func (r *rig) expect(rows ...string) {
	r.t.Helper()
	r.expectPicture(rows...)
	if breaches := r.lcd.TimingViolations(); len(breaches) > 0 {
		r.t.Fatalf("timing rules broken:\n%s", strings.Join(breaches, "\n"))
	}
}

func (r *rig) expectPicture(rows ...string) {
	r.t.Helper()
	columns, height := r.display.Size()
	want := make([]string, height)
	copy(want, rows)
	for i := range want {
		want[i] = fmt.Sprintf("%-*s", columns, want[i])
	}
	if got := r.lcd.Frame().Rows; !slices.Equal(got, want) {
		r.t.Fatalf("the LCD shows %q, want %q", got, want)
	}
}

var errCut = errors.New("the wire is cut")

// wire passes bytes on, and can watch each one or fail between two.
type wire struct {
	conn.Conn
	afterEachByte func()
	bytesLeft     int // before it fails; negative for never
}

func (w *wire) Tx(bytes, _ []byte) error {
	if w.afterEachByte == nil && w.bytesLeft < 0 {
		return w.Conn.Tx(bytes, nil)
	}
	for i := range bytes {
		if w.bytesLeft == 0 {
			return errCut
		}
		w.bytesLeft--
		if err := w.Conn.Tx(bytes[i:i+1], nil); err != nil {
			return err
		}
		if w.afterEachByte != nil {
			w.afterEachByte()
		}
	}
	return nil
}

// transaction returns the bus time of one write of that many bytes, at 100 kHz.
func transaction(bytes int) time.Duration {
	return time.Duration(11+9*bytes) * 10 * time.Microsecond
}

// circled is a font for ① to ⑫. The pictures differ in every row, so that one
// which is half loaded is none of them.
func circled() hw.Font {
	font := hw.Font{}
	for n := range byte(12) {
		font['①'+rune(n)] = hw.Glyph(slices.Repeat([]byte{n + 1}, 8))
	}
	return font
}
