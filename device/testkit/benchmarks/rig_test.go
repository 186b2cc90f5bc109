//go:build linux

package benchmarks

import (
	"context"
	"net"
	"net/http"
	"sync"
	"testing"
	"time"

	"souschef/device/box"
	"souschef/device/games"
	"souschef/device/store/disk"
	"souschef/device/table"
	"souschef/device/web"
	"souschef/game"
	"souschef/hw/gpio"
	"souschef/hw/keypress"
	"souschef/hw/sim"
)

// slowSync is how long a bad SD card takes to sync.
const slowSync = 500 * time.Millisecond

const (
	fourAtRush     = `{"game":"rush","players":["Red","Blue","Green","Yellow"],"round_s":3600}`
	fourAtALaCarte = `{"game":"alacarte","players":["Red","Blue","Green","Yellow"]}`
)

// The lines of the keys that the benchmarks press.
const (
	lineBack = iota
	lineA1
	lineB1
)

// newHardware has the real drivers on emulated chips.
func newHardware(b *testing.B) (box.Hardware, *sim.Contacts) {
	inputs := []gpio.Input{{Name: "back", Line: lineBack, Kind: keypress.Holdable}, {Name: "a1", Line: lineA1}, {Name: "b1", Line: lineB1}}
	contacts := sim.NewContacts(inputs, sim.ContactOptions{})
	buttons, err := gpio.NewButtons(contacts, inputs)
	must(b, err)
	buzzer, err := gpio.NewBuzzer(sim.NewBuzzer(sim.BuzzerOptions{}), gpio.BuzzerOptions{})
	must(b, err)
	display, _ := newDisplay(b, 16, 2)
	return box.Hardware{Display: display, Buttons: buttons, Buzzer: buzzer, OptionalKeys: func() bool { return true }}, contacts
}

// background runs something until stop is called, or else the benchmark ends.
func background(b *testing.B, run func(context.Context) error) (stop func()) {
	ctx, cancel := context.WithCancel(b.Context())
	var running sync.WaitGroup
	running.Go(func() {
		if err := run(ctx); err != nil {
			b.Error(err)
		}
	})
	b.Cleanup(running.Wait)
	return func() {
		cancel()
		running.Wait()
	}
}

// serve puts a server on loopback.
func serve(b *testing.B, server *http.Server) (address string, stop func()) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(b, err)
	return listener.Addr().String(), background(b, func(ctx context.Context) error { return web.Serve(ctx, server, listener) })
}

// serveBox runs a box on dir in this process, until the benchmark ends.
func serveBox(b *testing.B, dir string) (on *box.Box, address string) {
	hardware, _ := newHardware(b)
	on = box.New(box.Options{Games: games.All, Hardware: hardware, Storage: box.Storage{FS: disk.OS, Dir: dir}, Log: discardLog})
	background(b, on.Run)
	address, _ = serve(b, on.NewServer())
	return on, address
}

// play starts a game, or makes moves, with no network.
func play(b *testing.B, on *box.Box, lines ...string) {
	for _, line := range lines {
		object, err := game.Parse([]byte(line), game.BadMove)
		must(b, err)
		if object.Has("game") {
			_, err = on.Table.Begin(object)
		} else {
			_, err = on.Table.Submit(table.Request{Move: object})
		}
		must(b, err)
	}
}
