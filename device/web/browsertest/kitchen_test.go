//go:build browser

package browsertest

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"souschef/device/box"
	"souschef/device/checkup"
	"souschef/device/config"
	"souschef/device/emulator"
	"souschef/device/games"
	"souschef/device/games/alacarte/recipes"
	"souschef/device/store/disk"
	"souschef/device/table"
	"souschef/device/testkit/wifitest"
	"souschef/device/wifi"
	"souschef/game"
)

const (
	rushForTwo     = `{"game":"rush","players":["Ann","Bob"]}`
	alacarteForTwo = `{"game":"alacarte","players":["Ann","Bob"]}`

	start  = `{"move":"start"}`
	pause  = `{"move":"pause"}`
	timeUp = `{"move":"time-up"}`
	settle = `{"move":"settle"}`
	tip    = `{"move":"tip"}`
)

// kitchen is an emulated box and its network. The network stays up when the box restarts.
type kitchen struct {
	*emulator.Box
	t        *testing.T
	config   config.Config
	storage  box.Storage
	pairing  bool
	findings []checkup.Finding
	// radio is nil unless the box manages its Wi-Fi.
	radio *wifitest.Radio

	network *httptest.Server
	// handler is nil while the box is off.
	handler      atomic.Pointer[http.Handler]
	networkFault atomic.Pointer[networkFault]
	streams      atomic.Int32
	powerOff     func()
}

// A networkFault is what the network does to a request on its way to the box.
type networkFault func(w http.ResponseWriter, r *http.Request, box http.Handler)

type option func(*kitchen)

func withPairing(k *kitchen) { k.pairing = true }

func withSwitches(k *kitchen) {
	fitted, err := games.All.UsualSwitches(k.storage)
	must(k.t, err)
	k.config.Switches.Fitted = fitted
}

// newKitchen also makes its test parallel.
func newKitchen(t *testing.T, options ...option) *kitchen {
	t.Helper()
	t.Parallel()
	k := &kitchen{t: t, config: config.Default(), storage: box.Storage{FS: disk.OS, Dir: t.TempDir()}}
	for _, apply := range options {
		apply(k)
	}
	k.network = httptest.NewServer(k)
	t.Cleanup(k.network.Close)
	k.powerOn()
	t.Cleanup(func() { k.powerOff() })
	return k
}

func (k *kitchen) powerOn() {
	k.t.Helper()
	log := slog.New(slog.NewTextHandler(k.t.Output(), &slog.HandlerOptions{Level: slog.LevelWarn}))
	options := box.Options{Games: games.All, Storage: k.storage, Network: box.Network{Hosts: []string{host}}, Findings: k.findings, Log: log}
	if k.pairing {
		options.Network.Address = k.address
	}
	if k.radio != nil {
		options.Network.WiFi = &wifi.Options{Radio: k.radio, Host: "souschef", Port: 80}
	}
	b, err := emulator.New(emulator.Options{Box: options, Config: k.config})
	must(k.t, err)
	server := b.NewServer()

	// The box must outlive the test's context, or phones would log errors before they are closed.
	ctx, stop := context.WithCancel(context.WithoutCancel(k.t.Context()))
	ended := make(chan error, 1)
	go func() { ended <- b.Run(ctx) }()
	k.Box = b
	k.handler.Store(&server.Handler)
	k.powerOff = sync.OnceFunc(func() {
		k.handler.Store(nil)
		k.network.CloseClientConnections()
		stop()
		must(k.t, <-ended)
	})
}

func (k *kitchen) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	handler := k.handler.Load()
	if handler == nil {
		panic(http.ErrAbortHandler)
	}
	if r.URL.Path == "/page/events" {
		k.streams.Add(1)
		defer k.streams.Add(-1)
	}
	if r.Method == http.MethodPost {
		if inject := k.networkFault.Swap(nil); inject != nil {
			(*inject)(w, r, *handler)
			return
		}
	}
	(*handler).ServeHTTP(w, r)
}

func (k *kitchen) onNextPost(m networkFault) { k.networkFault.Store(&m) }

// delayNextPost keeps a request from the box until release is called.
func (k *kitchen) delayNextPost() (release func()) {
	delay, release := context.WithCancel(k.t.Context())
	k.onNextPost(func(w http.ResponseWriter, r *http.Request, box http.Handler) {
		<-delay.Done()
		box.ServeHTTP(w, r)
	})
	return release
}

func (k *kitchen) address() netip.AddrPort {
	return netip.MustParseAddrPort(k.network.Listener.Addr().String())
}

func (k *kitchen) url(path string) string {
	return fmt.Sprintf("http://%s:%d%s", host, k.address().Port(), path)
}

// play makes set-ups and moves directly on the table, without a phone.
func (k *kitchen) play(lines ...string) {
	k.t.Helper()
	for _, line := range lines {
		object, err := game.Parse([]byte(line), game.BadMove)
		must(k.t, err)
		submit := k.Table.Submit
		if object.Has("game") {
			submit = k.Table.SubmitSetup
		}
		if _, err := submit(table.Request{Move: object}); err != nil {
			k.t.Fatalf("%s: %v", line, err)
		}
	}
	if !k.Table.Saved(k.t.Context()) { // The history reads the disk.
		k.t.Fatal("the box is not saving")
	}
}

// stock adds to the recipe book.
func (k *kitchen) stock(csv string) {
	k.t.Helper()
	_, err := k.recipes().Import(strings.NewReader(csv))
	must(k.t, err)
}

func (k *kitchen) press(key string) {
	k.t.Helper()
	must(k.t, k.Press(k.t.Context(), key))
}

func (k *kitchen) lcd() string { return strings.Join(k.View().Rows, "\n") }

func (k *kitchen) seeOnLCD(text string) {
	k.t.Helper()
	eventually(k.t, func() error {
		if lcd := k.lcd(); !strings.Contains(lcd, text) {
			return fmt.Errorf("the LCD shows %q, want %q in it", lcd, text)
		}
		return nil
	})
}

// wantMoves checks how many moves were made since a revision.
func (k *kitchen) wantMoves(since, want int64) {
	k.t.Helper()
	if got := k.revision() - since; got != want {
		k.t.Errorf("the box made %d moves, want %d", got, want)
	}
}

func (k *kitchen) revision() int64 { return k.Table.Snapshot().Revision }

func (k *kitchen) recipes() *recipes.Book { return k.Games["alacarte"].Documents[0].(*recipes.Book) }
