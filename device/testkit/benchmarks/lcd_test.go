//go:build linux

package benchmarks

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"periph.io/x/conn/v3"
	"periph.io/x/conn/v3/i2c"

	"souschef/device/games"
	"souschef/hw"
	"souschef/hw/hd44780"
	"souschef/hw/sim"
)

// slowBus is the bus to an emulated LCD. It takes as long as a real one at 100 kHz.
type slowBus struct {
	conn.Conn
	chip *sim.LCD
	// sending, if set, is called before each transaction's first byte.
	sending func()
}

func (w *slowBus) Tx(write, read []byte) error {
	if w.sending != nil {
		w.sending()
	}
	before := w.chip.BusTime()
	err := w.Conn.Tx(write, read)
	time.Sleep(w.chip.BusTime() - before)
	return err
}

func newDisplay(b *testing.B, columns, rows int) (*hd44780.Display, *slowBus) {
	const address = 0x27
	chip := sim.NewLCD(sim.LCDOptions{Columns: columns, Rows: rows, Address: address, Font: games.All.Font()})
	w := &slowBus{Conn: &i2c.Dev{Bus: chip, Addr: address}, chip: chip}
	display, err := hd44780.New(w, hd44780.Options{Columns: columns, Rows: rows, Font: games.All.Font()})
	must(b, err)
	return display, w
}

// BenchmarkBusTime counts bytes, and reads no clock.
func BenchmarkBusTime(b *testing.B) {
	filled := func(cell string, columns, rows int) []string {
		return slices.Repeat([]string{strings.Repeat(cell, columns)}, rows)
	}
	for _, change := range []struct {
		what                     string
		columns, rows            int
		from, to                 []string
		target, least, theirTime float64
	}{
		{"16x2 redraw", 16, 2, filled("a", 16, 2), filled("b", 16, 2), 13.4, 12.7, 56.4},
		{"20x4 redraw", 20, 4, filled("a", 20, 4), filled("b", 20, 4), 31, 29.5, 139.4},
		{"one digit", 16, 2, []string{"R1 2:47"}, []string{"R1 2:46"}, 1.1, 1.0, 3.3},
	} {
		display, w := newDisplay(b, change.columns, change.rows)
		must(b, display.Show(hw.Frame{Rows: change.from}))
		before := w.chip.BusTime()
		must(b, display.Show(hw.Frame{Rows: change.to}))
		report(b, figure{
			"bus time, " + change.what, "ms", milliseconds(w.chip.BusTime() - before), change.target,
			fmt.Sprintf("the least %.1f; go-hd44780 %.1f", change.least, change.theirTime),
		})
	}
}
