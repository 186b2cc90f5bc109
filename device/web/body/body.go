// Package body reads the body of a request, for the API and the page alike.
package body

import (
	"errors"
	"io"
	"net/http"

	"souschef/device/table"
	"souschef/game"
)

// Read returns a body of at most [table.MaxMoveBytes]. malformed is the error code for a truncated body.
func Read(w http.ResponseWriter, r *http.Request, malformed string) ([]byte, error) {
	tooLarge := game.RefuseBecause(table.TooLarge, "request-too-large", game.Object{"max": table.MaxMoveBytes >> 10})
	if r.ContentLength > table.MaxMoveBytes {
		// Otherwise the server would wait for the body before it sent the refusal.
		w.Header().Set("Connection", "close")
		return nil, tooLarge
	}
	content, err := io.ReadAll(http.MaxBytesReader(w, r.Body, table.MaxMoveBytes))
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return nil, tooLarge
	}
	if err != nil {
		return nil, game.RefuseBecause(malformed, "request-cut-short", nil)
	}
	return content, nil
}
