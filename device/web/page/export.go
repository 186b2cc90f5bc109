package page

import (
	"fmt"
	"io"
	"net/http"
)

func (s *Site) exportCSV(w http.ResponseWriter, r *http.Request) {
	games := s.options.History
	s.StreamFile(w, r, "history.csv", "text/csv; charset=utf-8", func(file io.Writer) error { return games.WriteCSV(file, games.All(r.Context())) })
}

func (s *Site) exportMoves(w http.ResponseWriter, r *http.Request) {
	games := s.options.History
	g, err := games.Find(r.Context(), r.URL.Query().Get("id"))
	if !s.Failed(w, r, err) {
		name := fmt.Sprintf("game-%d.jsonl", g.Number)
		s.StreamFile(w, r, name, "application/jsonl", func(file io.Writer) error { return games.WriteMoves(r.Context(), g, file) })
	}
}
