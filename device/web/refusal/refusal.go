// Package refusal maps each refusal to its HTTP status, for the API and the page alike.
package refusal

import (
	"cmp"
	"errors"
	"net/http"

	"souschef/device/table"
	"souschef/device/web/stream"
	"souschef/game"
)

// Codes of the refusals that come from the server itself.
const (
	NotFound      = "not-found"
	WrongMethod   = "wrong-method"
	ForeignHost   = "foreign-host"
	ForeignOrigin = "foreign-origin"
	Unpaired      = "unpaired"
	WrongCode     = "wrong-code"
	TooManyTries  = "too-many-tries"
)

// statuses maps codes to statuses. Any other code comes from a game's rules, and is 409 Conflict.
var statuses = map[string]int{
	game.BadMove:             http.StatusBadRequest,
	game.BadSetup:            http.StatusBadRequest,
	table.BadKey:             http.StatusBadRequest,
	Unpaired:                 http.StatusUnauthorized,
	WrongCode:                http.StatusUnauthorized,
	ForeignHost:              http.StatusForbidden,
	ForeignOrigin:            http.StatusForbidden,
	NotFound:                 http.StatusNotFound,
	WrongMethod:              http.StatusMethodNotAllowed,
	table.Stale:              http.StatusPreconditionFailed,
	table.TooLarge:           http.StatusRequestEntityTooLarge,
	table.TooManyMoves:       http.StatusTooManyRequests,
	table.TooManyCorrections: http.StatusTooManyRequests,
	stream.TooMany:           http.StatusTooManyRequests,
	TooManyTries:             http.StatusTooManyRequests,
}

// Status returns the HTTP status and the code of an error. An error that is not a refusal is 503.
func Status(err error) (status int, code string) {
	refusal, refused := errors.AsType[*game.RefusalError](err)
	switch {
	case !refused:
		return http.StatusServiceUnavailable, "unavailable"
	case refusal.Cause.Code == "too-long":
		return http.StatusRequestEntityTooLarge, refusal.Code
	}
	return cmp.Or(statuses[refusal.Code], http.StatusConflict), refusal.Code
}
