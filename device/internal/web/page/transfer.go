package page

import (
	"errors"
	"io"
	"net/http"
	"time"
)

const longestStall = 30 * time.Second

// A transfer may take any time, for as long as it moves. With the server's own
// timeouts it could not be large, and with none a phone that vanished in the
// middle would keep all others from restoring.
type transfer struct {
	http.ResponseWriter
	body io.ReadCloser
}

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
