// Package web serves the game in play over HTTP. It has the API, pairing, and the
// middleware that protects both of them and the page.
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

// Emulator is the part of the emulated box that the API exposes.
type Emulator interface {
	Keys() []string
	Press(ctx context.Context, key string) error
	Hold(ctx context.Context, key string) error
	Switches() []hw.SwitchState
	SetSwitch(ctx context.Context, space string, closed bool) error
	Screen(ctx context.Context) (hw.Frame, error)
}

// Options are the server's dependencies.
type Options struct {
	App      *app.App
	Table    *table.Table
	Messages *text.Catalog
	// Emulator is nil on real hardware, where its routes do not exist.
	Emulator Emulator
	// Page, if not nil, handles every path outside the API and pairing.
	Page http.Handler
	// Hub counts the event streams, the page's too. If nil, the API has its own.
	Hub *stream.Hub
	// Phones refuses phones that have not paired, if it is not nil and pairing is required.
	Phones *pairing.Phones
	// WiFi is nil if the box does not manage its Wi-Fi.
	WiFi *wifi.Manager
	// Hosts are the names that the server accepts in Host, besides the box's own.
	Hosts []string
	Log   *slog.Logger
}

type server struct {
	Options
	// replaying lets only one request at a time replay the game.
	replaying *semaphore.Weighted
	feed      *feed
}

// NewServer returns a server for [Serve].
func NewServer(options Options) *http.Server {
	options.Hub = cmp.Or(options.Hub, new(stream.Hub))
	if options.Page == nil {
		options.Page = http.NotFoundHandler()
	}
	s := server{options, semaphore.NewWeighted(1), &feed{table: options.Table, english: options.Messages.English()}}
	return &http.Server{
		Handler:           s.checkOrigin(s.routes()),
		ReadHeaderTimeout: 5 * time.Second,
		// Neither timeout ends an event stream: ReadTimeout covers only the request, and a
		// stream extends its write deadline at each event.
		ReadTimeout:    10 * time.Second,
		WriteTimeout:   30 * time.Second,
		IdleTimeout:    time.Minute,
		MaxHeaderBytes: 16 << 10, // net/http allows 4 KiB more.
		ErrorLog:       slog.NewLogLogger(s.Log.Handler(), slog.LevelDebug),
	}
}
