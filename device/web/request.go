package web

import (
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"souschef/device/app"
	"souschef/device/table"
	"souschef/device/web/body"
	"souschef/game"
)

// readRequest reads a move or a set-up. malformed is the error code to use if it is invalid.
func readRequest(w http.ResponseWriter, r *http.Request, malformed string) (app.Request, error) {
	object, err := readObject(w, r, malformed)
	if err != nil {
		return app.Request{}, err
	}
	seen, ok := seenRevision(strings.Join(r.Header.Values("If-Match"), ","))
	if !ok {
		return app.Request{}, game.RefuseBecause(malformed, "bad-if-match", nil)
	}
	return app.Request{Move: object, Key: r.Header.Get("Idempotency-Key"), Seen: seen}, nil
}

func entityTag(revision int64) string { return `"` + strconv.FormatInt(revision, 10) + `"` }

// seenRevision parses If-Match. The quotes are optional, since a shell often strips them.
func seenRevision(ifMatch string) (seen app.Seen, ok bool) {
	if ifMatch == "" || ifMatch == "*" {
		return app.Seen{}, true
	}
	revision, err := strconv.ParseUint(strings.Trim(ifMatch, `"`), 10, 63)
	return app.Seen{Scope: app.WholeGame, Revision: int64(revision)}, err == nil
}

// readField reads an object that must have one field and no other.
func readField(w http.ResponseWriter, r *http.Request, field game.Field) (game.Object, error) {
	body, err := readObject(w, r, game.BadMove)
	if err != nil {
		return nil, err
	}
	if !body.Has(field.Name) {
		return nil, game.RefuseMissing(game.BadMove, field.Name, body)
	}
	for _, name := range slices.Sorted(maps.Keys(body)) {
		if name != field.Name {
			return nil, game.RefuseUnknown(game.BadMove, "field", name, []string{field.Name})
		}
	}
	return body, field.Check(body[field.Name])
}

func readObject(w http.ResponseWriter, r *http.Request, malformed string) (game.Object, error) {
	content, err := body.Read(w, r, malformed)
	if err != nil {
		return nil, err
	}
	return table.Parse(content, malformed)
}
