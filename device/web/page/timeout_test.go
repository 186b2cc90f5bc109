package page

import (
	"bufio"
	"errors"
	"io"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"souschef/device/app"
	"souschef/device/history"
	"souschef/device/store/disk"
	"souschef/device/store/documents"
	"souschef/device/store/journal"
	"souschef/device/store/roster"
	"souschef/device/table"
	"souschef/device/text"
	"souschef/game"
)

func TestWaitingForATurnDoesNotCountAgainstTheWriteTimeout(t *testing.T) {
	for request, want := range map[string]int{
		"GET /history":              http.StatusOK,
		"GET /slow":                 http.StatusOK,
		"POST /page/history/delete": http.StatusNotFound,
	} {
		t.Run(request, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				s := emptySite(t)
				turn := make(chan struct{})
				s.Download("/slow", s.OneAtATime(func(http.ResponseWriter, *http.Request) { <-turn }))
				if err := s.BeginTurn(t.Context()); err != nil {
					t.Fatal(err)
				}
				time.AfterFunc(time.Hour, func() {
					s.EndTurn()
					close(turn)
				})
				if got, err := statusOf(t, s, request); got != want || err != nil {
					t.Errorf("after an hour's wait: %d, %v; want %d", got, err, want)
				}
			})
		})
	}
}

func emptySite(t *testing.T) *Site {
	fsys, log := disk.Memory(), slog.New(slog.DiscardHandler)
	games := journal.Open(fsys, "data", log)
	t.Cleanup(func() { _ = games.Close() }) // Nothing was written.
	docs := documents.Open(fsys, "data", log)
	t.Cleanup(func() { _ = docs.Close() })
	players := roster.Load(docs)
	return New(Options{
		App:      app.New(app.Options{Roster: players}),
		Table:    table.New(table.Options{Journal: games, Signal: func(game.Cue) {}}),
		History:  history.Open(history.Options{FS: fsys, Dir: "data", Roster: players, Log: log}),
		Messages: text.NewCatalog(nil), Log: log,
	})
}

// statusOf reads a whole reply from a server with a write timeout, over a pipe.
func statusOf(t *testing.T, handler http.Handler, request string) (int, error) {
	phone, box := net.Pipe()
	server, listener := &http.Server{Handler: handler, WriteTimeout: 30 * time.Second}, make(pipeListener, 1)
	listener <- box
	go func() { _ = server.Serve(listener) }() // It ends with the Close below.
	t.Cleanup(func() { _ = errors.Join(phone.Close(), server.Close()) })

	if _, err := io.Copy(phone, strings.NewReader(request+" HTTP/1.1\r\nHost: localhost\r\n\r\n")); err != nil {
		return 0, err
	}
	reply, err := http.ReadResponse(bufio.NewReader(phone), nil)
	if err != nil {
		return 0, err
	}
	_, err = io.Copy(io.Discard, reply.Body)
	return reply.StatusCode, errors.Join(err, reply.Body.Close())
}

type pipeListener chan net.Conn

func (l pipeListener) Accept() (net.Conn, error) {
	if conn, open := <-l; open {
		return conn, nil
	}
	return nil, net.ErrClosed
}

func (l pipeListener) Close() error {
	close(l)
	return nil
}

func (pipeListener) Addr() net.Addr { return &net.TCPAddr{} }
