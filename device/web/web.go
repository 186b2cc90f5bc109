// Package web serves the game in play over HTTP: the API, pairing, and the
// guards that stand before them and the page.
package web

import (
	"cmp"
	"context"
	"log/slog"
	"net/http"
	"time"

	"golang.org/x/sync/semaphore"

	"souschef/device/app"
	"souschef/device/text"

	"souschef/device/store/pairing"
	"souschef/device/table"
	"souschef/device/web/stream"
	"souschef/device/wifi"
	"souschef/hw"
)

// Emulator is the emulated box, as far as the network may touch it.
type Emulator interface {
	Keys() []string
	Press(ctx context.Context, key string) error
	Hold(ctx context.Context, key string) error
	Switches() []hw.SwitchState
	SetSwitch(ctx context.Context, space string, closed bool) error
	Screen(ctx context.Context) (hw.Frame, error)
}

// Options are what a server works with.
type Options struct {
	App      *app.App
	Table    *table.Table
	Messages *text.Catalog
	// Emulator is nil on real hardware, where its routes do not exist.
	Emulator Emulator
	// Page, if not nil, gets every path that the API and pairing do not take.
	Page http.Handler
	// Hub counts the event streams, the page's too. If nil, the API has its own.
	Hub *stream.Hub
	// Phones refuses phones that have not paired, if it is not nil and pairing is required.
	Phones *pairing.Phones
	// WiFi is nil in a box that leaves the networks alone.
	WiFi *wifi.Manager
	// Hosts are the names that the box answers to, besides its own.
	Hosts []string
	Log   *slog.Logger
}

type server struct {
	Options
	replaying *semaphore.Weighted
	feed      *feed
}

// NewServer gives a server for [Serve].
func NewServer(parts Options) *http.Server {
	parts.Hub = cmp.Or(parts.Hub, new(stream.Hub))
	if parts.Page == nil {
		parts.Page = http.NotFoundHandler()
	}
	s := server{parts, semaphore.NewWeighted(1), &feed{table: parts.Table, english: parts.Messages.English()}}
	return &http.Server{
		Handler:           s.guard(s.routes()),
		ReadHeaderTimeout: 5 * time.Second,
		// Neither ends a stream: the first covers only the request, and a stream
		// extends the second at each event.
		ReadTimeout:    10 * time.Second,
		WriteTimeout:   30 * time.Second,
		IdleTimeout:    time.Minute,
		MaxHeaderBytes: 16 << 10, // net/http allows 4 KiB more.
		ErrorLog:       slog.NewLogLogger(s.Log.Handler(), slog.LevelDebug),
	}
}
