package page

import (
	"bytes"
	"fmt"
	"net/http"
	"time"

	"souschef/device/internal/web/refusal"
)

func (s *Site) exportCSV(w http.ResponseWriter, r *http.Request) {
	var file bytes.Buffer
	games, err := s.parts.Shelf.Book.Games()
	if err == nil {
		err = s.parts.Shelf.Book.CSV(&file, games)
	}
	if !failed(w, r, err) {
		SendFile(w, r, "history.csv", "text/csv; charset=utf-8", file.Bytes())
	}
}

func (s *Site) exportMoves(w http.ResponseWriter, r *http.Request) {
	var file bytes.Buffer
	g, err := s.parts.Shelf.Book.Find(r.URL.Query().Get("id"))
	if err == nil {
		err = s.parts.Shelf.Book.Moves(g, &file)
	}
	if !failed(w, r, err) {
		SendFile(w, r, fmt.Sprintf("game-%d.jsonl", g.Number), "application/jsonl", file.Bytes())
	}
}

// failed answers with the error, if there is one.
func failed(w http.ResponseWriter, r *http.Request, err error) bool {
	if err != nil {
		status, _ := refusal.Status(err)
		http.Error(w, wordsFor(r).Error(err), status)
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
