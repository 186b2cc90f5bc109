package ui

import (
	"errors"
	"io"
	"net/http"
	"time"
)

const longestStall = 30 * time.Second

// A transfer may take any time, as long as data keeps flowing. The server's own
// timeouts would limit its size, and with no timeout a phone that vanished would
// block the requests queued behind it.
type transfer struct {
	http.ResponseWriter
	body io.ReadCloser
}

// AllowSlowUpload lets a request's body, and the reply, take any time as long as neither stalls.
func AllowSlowUpload(w http.ResponseWriter, r *http.Request) http.ResponseWriter {
	t := transfer{w, r.Body}
	r.Body = t
	return t
}

// untimed stops the server's write timeout for a reply that may have to wait its
// turn. From then on, only a write that stalls is timed out.
func untimed(w http.ResponseWriter) http.ResponseWriter {
	_ = http.NewResponseController(w).SetWriteDeadline(time.Time{}) // On a closed connection, the first write fails too.
	return transfer{ResponseWriter: w}
}

// Unwrap is for [http.ResponseController].
func (t transfer) Unwrap() http.ResponseWriter { return t.ResponseWriter }

func (t transfer) Read(p []byte) (int, error) {
	if err := allowStall(http.NewResponseController(t.ResponseWriter).SetReadDeadline); err != nil {
		return 0, err
	}
	return t.body.Read(p)
}

func (t transfer) Close() error { return t.body.Close() }

func (t transfer) Write(p []byte) (int, error) {
	if err := allowStall(http.NewResponseController(t.ResponseWriter).SetWriteDeadline); err != nil {
		return 0, err
	}
	return t.ResponseWriter.Write(p)
}

func allowStall(setDeadline func(time.Time) error) error {
	if err := setDeadline(time.Now().Add(longestStall)); !errors.Is(err, http.ErrNotSupported) {
		return err
	}
	return nil
}
