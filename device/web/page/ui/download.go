package ui

import (
	"bytes"
	"io"
	"net/http"
	"time"

	"golang.org/x/sync/semaphore"
)

// Download adds a route that is not a view, such as a file.
func (s *Server) Download(path string, handler http.HandlerFunc) { s.HandleFunc("GET "+path, handler) }

// OneAtATime returns a handler that serves one request at a time. Each download has
// its own queue, since a slow phone can hold it up for long.
func (s *Server) OneAtATime(handler http.HandlerFunc) http.HandlerFunc {
	turn := semaphore.NewWeighted(1)
	return func(w http.ResponseWriter, r *http.Request) {
		w = untimed(w)
		if !s.Failed(w, r, turn.Acquire(r.Context(), 1)) {
			defer turn.Release(1)
			handler(w, r)
		}
	}
}

// StreamFile is SendFile for content that write produces. An error before the first byte is sent in its place.
func (s *Server) StreamFile(w http.ResponseWriter, r *http.Request, name, contentType string, write func(io.Writer) error) {
	file := &download{w: w, name: name, contentType: contentType}
	err := write(file)
	if err != nil && file.begun {
		panic(http.ErrAbortHandler) // Or the browser would keep an incomplete file as if it were whole.
	}
	s.Failed(w, r, err)
}

// A download sets the headers of a file at its first write.
type download struct {
	w                 http.ResponseWriter
	name, contentType string
	begun             bool
}

func (d *download) Write(p []byte) (int, error) {
	if !d.begun {
		d.begun = true
		Attach(d.w, d.name, d.contentType)
	}
	return d.w.Write(p)
}

// SendFile answers with a file to be saved. The name is not escaped, so it must not come from a user.
func SendFile(w http.ResponseWriter, r *http.Request, name, contentType string, content []byte) {
	Attach(w, name, contentType)
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
}

// Attach sets the headers of a file to be saved, as [SendFile] does.
func Attach(w http.ResponseWriter, name, contentType string) {
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("Content-Disposition", `attachment; filename="`+name+`"`)
	w.Header().Set("Cache-Control", "no-store")
}
