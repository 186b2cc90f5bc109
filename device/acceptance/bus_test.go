package acceptance

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"periph.io/x/conn/v3/i2c"

	"souschef/device/box"
	"souschef/device/games"
	"souschef/device/store/disk"
	"souschef/device/table"
	"souschef/game"
	"souschef/hw"
	"souschef/hw/gpio"
	"souschef/hw/hd44780"
	"souschef/hw/sim"
)

// looseBus is an I2C bus that fails in the middle of a write, and stays down for a while.
type looseBus struct {
	*sim.LCD

	mu        sync.Mutex
	armed     bool
	bytesLeft int
	outage    time.Duration
	deadUntil time.Time
}

var errLoose = errors.New("remote I/O error")

func (b *looseBus) breakAfter(bytes int, outage time.Duration) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.armed, b.bytesLeft, b.outage = true, bytes, outage
}

func (b *looseBus) broke() bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return !b.deadUntil.IsZero()
}

func (b *looseBus) Tx(address uint16, w, r []byte) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	switch {
	case time.Now().Before(b.deadUntil):
		return errLoose
	case b.armed && len(w) > b.bytesLeft:
		b.armed, b.deadUntil = false, time.Now().Add(b.outage)
		return errors.Join(errLoose, b.LCD.Tx(address, w[:b.bytesLeft], nil))
	}
	b.bytesLeft -= len(w)
	return b.LCD.Tx(address, w, r)
}

// noKeys are never pressed.
type noKeys struct{}

func (noKeys) Events() <-chan hw.Event { return nil }
func (noKeys) Halt() error             { return nil }

// runOnBus runs a box until the test ends.
func runOnBus(t *testing.T, bus i2c.Bus, pin *sim.Buzzer) *box.Box {
	display, displayErr := hd44780.New(&i2c.Dev{Bus: bus, Addr: 0x27}, hd44780.Options{Columns: 16, Rows: 2, Font: games.All.Font()})
	buzzer, buzzerErr := gpio.NewBuzzer(pin, gpio.BuzzerOptions{})
	if err := errors.Join(displayErr, buzzerErr); err != nil {
		t.Fatal(err)
	}
	b := box.New(box.Options{Games: games.All, Hardware: box.Hardware{Display: display, Buttons: noKeys{}, Buzzer: buzzer}, Storage: box.Storage{FS: disk.Memory(), Dir: dataDir}, Log: slog.New(slog.DiscardHandler)})
	ctx, stop := context.WithCancel(t.Context())
	stopped := make(chan error)
	go func() { stopped <- b.Run(ctx) }()
	t.Cleanup(func() {
		stop()
		if err := <-stopped; err != nil {
			t.Error(err)
		}
	})
	return b
}

// TestTheLCDAndTheBellSurviveABusFailureAtAnyByte breaks the bus during the frame that starts a
// round, including its glyphs. It compares the LCD with that of a second box on a working bus.
func TestTheLCDAndTheBellSurviveABusFailureAtAnyByte(t *testing.T) {
	t.Parallel()
	bytes := 0
	for inFrame := true; inFrame; bytes++ {
		outage := time.Duration(bytes%3) * 2 * time.Second
		inFrame = t.Run(fmt.Sprint("byte ", bytes, " for ", outage), func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) { inFrame = startRoundOnLooseBus(t, bytes, outage) })
		}) && inFrame
	}
	if bytes < 100 {
		t.Errorf("the frame had only %d bytes", bytes)
	}
}

// startRoundOnLooseBus reports whether the first frame was long enough to break.
func startRoundOnLooseBus(t *testing.T, bytes int, outage time.Duration) (broke bool) {
	const round = 10 * time.Second
	chip := sim.LCDOptions{Font: games.All.Font()}
	loose, reference, buzzer := &looseBus{LCD: sim.NewLCD(chip)}, sim.NewLCD(chip), sim.NewBuzzer(sim.BuzzerOptions{})
	boxes := []*box.Box{runOnBus(t, loose, buzzer), runOnBus(t, reference, sim.NewBuzzer(sim.BuzzerOptions{}))}
	for _, b := range boxes {
		if _, err := b.Table.Begin(game.Object{"game": "rush", "players": game.List("Red"), "round_s": int(round.Seconds())}); err != nil {
			t.Fatal(err)
		}
	}
	sleep(time.Second)
	loose.breakAfter(bytes, outage)
	for _, b := range boxes {
		if _, err := b.Table.Submit(table.Request{Move: game.Move("start")}); err != nil {
			t.Fatal(err)
		}
	}
	end := time.Now().Add(round)
	sleep(100 * time.Millisecond)
	broke = loose.broke()

	sleep(outage + 1400*time.Millisecond) // The display is tried each second.
	if got, want := loose.Frame().Rows, reference.Frame().Rows; broke && !slices.Equal(got, want) {
		t.Errorf("the LCD shows %q, want %q", got, want)
	}
	sleep(time.Until(end) - time.Millisecond)
	early := buzzer.Sounding()
	if sleep(time.Millisecond); early || !buzzer.Sounding() {
		t.Errorf("the bell rings just before the end: %t, and at the end: %t", early, buzzer.Sounding())
	}
	return broke
}
