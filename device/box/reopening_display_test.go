package box

import (
	"errors"
	"log/slog"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"periph.io/x/conn/v3/i2c"

	"souschef/device/panel/lcd"
	"souschef/hw"
	"souschef/hw/hd44780"
	"souschef/hw/sim"
)

// fakeBus is an I2C bus on which open probes for an LCD, as the board does.
type fakeBus struct {
	*sim.LCD
	opened int
}

func (b *fakeBus) open() (*ownedDisplay, error) {
	for _, address := range []uint16{0x27, 0x3F} {
		if b.Tx(address, nil, []byte{0}) == nil {
			b.opened++
			display, err := hd44780.New(&i2c.Dev{Bus: b, Addr: address}, hd44780.Options{})
			return &ownedDisplay{display, b}, err
		}
	}
	return nil, errors.New("check the wires")
}

func (b *fakeBus) Close() error {
	b.opened--
	return nil
}

func TestAnLCDIsFoundWheneverItIsPluggedIn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := &fakeBus{LCD: sim.NewLCD(sim.LCDOptions{})}
		display := &reopeningDisplay{columns: 16, rows: 2, open: b.open}
		var log strings.Builder
		painter := lcd.NewPainter(display, slog.New(slog.NewTextHandler(&log, nil)))
		b.Unplug()
		painter.Post(hw.Frame{Rows: []string{"souschef"}})
		go painter.Run(t.Context())

		for _, address := range []uint16{0x27, 0x3F, 0x3F} {
			b.Unplug()
			time.Sleep(time.Minute)
			b.PlugIn(address)
			time.Sleep(1500 * time.Millisecond)
			if got := b.Frame().Rows[0]; !strings.HasPrefix(got, "souschef") || b.opened != 1 {
				t.Errorf("at %#x it shows %q, with the bus open %d times", address, got, b.opened)
			}
		}
		synctest.Wait()
		if got := log.String(); strings.Count(got, "check the wires") != 3 || strings.Count(got, "\n") != 6 {
			t.Errorf("want an error and a recovery for each of three outages, got\n%s", got)
		}
		if err := display.Halt(); err != nil || b.opened != 0 {
			t.Errorf("Halt gave %v, with the bus open %d times", err, b.opened)
		}
	})
}
