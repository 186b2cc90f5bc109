// Package web serves the game in play over HTTP.
package web

import (
	"context"
	"log/slog"
	"net/http"
	"time"

	"souschef/device/internal/table"
	"souschef/device/internal/web/stream"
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

// Parts are what a server works with.
type Parts struct {
	Table *table.Table
	// Emulator is nil on real hardware, where its routes do not exist.
	Emulator Emulator
	// Page, if not nil, gets every path that the API and pairing do not take.
	Page http.Handler
	// Hub counts the event streams, the page's too.
	Hub *stream.Hub
	Log *slog.Logger
}

type server struct{ Parts }

// NewServer gives a server that has yet to be told where to listen.
func NewServer(parts Parts) *http.Server {
	s := server{parts}
	routes := http.NewServeMux()
	routes.HandleFunc("GET /api/v1/state", s.getState)
	routes.HandleFunc("POST /api/v1/games", s.postGame)
	routes.HandleFunc("POST /api/v1/moves", s.postMove)
	if s.Emulator != nil {
		routes.HandleFunc("GET /api/v1/sim/lcd", s.getLCD)
		routes.HandleFunc("POST /api/v1/sim/keys/{key}", s.postKey)
		routes.HandleFunc("GET /api/v1/sim/switches", s.getSwitches)
		routes.HandleFunc("POST /api/v1/sim/switches/{space}", s.postSwitch)
	}
	if s.Page != nil {
		routes.Handle("/", s.Page)
	}
	return &http.Server{
		Handler:           http.NewCrossOriginProtection().Handler(routes),
		ReadHeaderTimeout: 5 * time.Second,
		ReadTimeout:       10 * time.Second,
		IdleTimeout:       time.Minute,
		MaxHeaderBytes:    16 << 10,
		ErrorLog:          slog.NewLogLogger(s.Log.Handler(), slog.LevelDebug),
	}
}
