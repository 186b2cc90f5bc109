package page

import (
	"bytes"
	"fmt"
	"net/http"
	"time"

	"golang.org/x/sync/semaphore"

	"souschef/device/web/refusal"
)

// inTurn serves one request at a time. Each download has its own turns, since it
// goes at the pace of its phone.
func (s *Site) inTurn(handler http.HandlerFunc) http.HandlerFunc {
	turn := semaphore.NewWeighted(1)
	return func(w http.ResponseWriter, r *http.Request) {
		w = untimed(w)
		if !s.failed(w, r, turn.Acquire(r.Context(), 1)) {
			defer turn.Release(1)
			handler(w, r)
		}
	}
}

func (s *Site) exportCSV(w http.ResponseWriter, r *http.Request) {
	games := s.parts.History
	file := &download{w: w, name: "history.csv", contentType: "text/csv; charset=utf-8"}
	s.endDownload(file, r, games.CSV(file, games.All(r.Context())))
}

func (s *Site) exportMoves(w http.ResponseWriter, r *http.Request) {
	games := s.parts.History
	g, err := games.Find(r.Context(), r.URL.Query().Get("id"))
	if !s.failed(w, r, err) {
		file := &download{w: w, name: fmt.Sprintf("game-%d.jsonl", g.Number), contentType: "application/jsonl"}
		s.endDownload(file, r, games.Moves(r.Context(), g, file))
	}
}

// A download streams a file. Until its first byte, an error can be sent instead.
type download struct {
	w                 http.ResponseWriter
	name, contentType string
	begun             bool
}

func (d *download) Write(p []byte) (int, error) {
	if !d.begun {
		d.begun = true
		attach(d.w, d.name, d.contentType)
	}
	return d.w.Write(p)
}

func (s *Site) endDownload(d *download, r *http.Request, err error) {
	if err != nil && d.begun {
		panic(http.ErrAbortHandler) // Or the browser would keep the part as if it were whole.
	}
	s.failed(d.w, r, err)
}

// failed answers with the error, if there is one.
func (s *Site) failed(w http.ResponseWriter, r *http.Request, err error) bool {
	if err != nil {
		status, _ := refusal.Status(err)
		http.Error(w, causeOf(s.wordsFor(r), err), status)
	}
	return err != nil
}

// SendFile answers with a file to be saved. Its name is ours, never a user's.
func SendFile(w http.ResponseWriter, r *http.Request, name, contentType string, content []byte) {
	attach(w, name, contentType)
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
}

func attach(w http.ResponseWriter, name, contentType string) {
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("Content-Disposition", `attachment; filename="`+name+`"`)
	w.Header().Set("Cache-Control", "no-store")
}
