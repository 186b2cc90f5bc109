package web

import (
	"errors"
	"io"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"souschef/device/table"
	"souschef/game"
)

// readRequest reads a move or a set-up. malformed is the code for a bad one.
func readRequest(w http.ResponseWriter, r *http.Request, malformed string) (table.Request, error) {
	object, err := readObject(w, r, malformed)
	if err != nil {
		return table.Request{}, err
	}
	seen, ok := seenRevision(strings.Join(r.Header.Values("If-Match"), ","))
	if !ok {
		return table.Request{}, game.RefuseBecause(malformed, "bad-if-match", nil)
	}
	return table.Request{Move: object, Key: r.Header.Get("Idempotency-Key"), Seen: seen}, nil
}

func entityTag(revision int64) string { return `"` + strconv.FormatInt(revision, 10) + `"` }

// seenRevision reads If-Match. The quotes may be missing, as a shell leaves it.
func seenRevision(ifMatch string) (seen int64, ok bool) {
	if ifMatch == "" || ifMatch == "*" {
		return 0, true
	}
	revision, err := strconv.ParseUint(strings.Trim(ifMatch, `"`), 10, 63)
	if revision == 0 {
		return table.SeenIdle, err == nil
	}
	return int64(revision), err == nil
}

// readField reads an object that must have one field and no other.
func readField(w http.ResponseWriter, r *http.Request, field game.Field) (game.Object, error) {
	body, err := readObject(w, r, game.BadMove)
	if err != nil {
		return nil, err
	}
	if !body.Has(field.Name) {
		return nil, game.Missing(game.BadMove, field.Name, body)
	}
	for _, name := range slices.Sorted(maps.Keys(body)) {
		if name != field.Name {
			return nil, game.Unknown(game.BadMove, "field", name, []string{field.Name})
		}
	}
	return body, field.Check(body[field.Name])
}

func readObject(w http.ResponseWriter, r *http.Request, malformed string) (game.Object, error) {
	body, err := readBody(w, r, malformed)
	if err != nil {
		return nil, err
	}
	return table.Parse(body, malformed)
}

func readBody(w http.ResponseWriter, r *http.Request, malformed string) ([]byte, error) {
	tooLarge := game.RefuseBecause(table.TooLarge, "request-too-large", game.Object{"max": table.MaxMoveBytes >> 10})
	if r.ContentLength > table.MaxMoveBytes {
		// Otherwise the server would wait for the body before it sent the refusal.
		w.Header().Set("Connection", "close")
		return nil, tooLarge
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, table.MaxMoveBytes))
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return nil, tooLarge
	}
	if err != nil {
		return nil, game.RefuseBecause(malformed, "request-cut-short", nil)
	}
	return body, nil
}
