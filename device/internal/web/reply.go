package web

import (
	"cmp"
	"encoding/json"
	"errors"
	"net/http"

	"souschef/device/internal/table"
	"souschef/device/internal/text"
	"souschef/device/internal/web/stream"
	"souschef/game"
)

// Codes of the refusals that come from the server itself.
const (
	notFound      = "not-found"
	wrongMethod   = "wrong-method"
	foreignHost   = "foreign-host"
	foreignOrigin = "foreign-origin"
	unpaired      = "unpaired"
	wrongCode     = "wrong-code"
	tooManyTries  = "too-many-tries"
)

// statuses has every code but the rules' own, which are conflicts.
var statuses = map[string]int{
	game.BadMove:       http.StatusBadRequest,
	game.BadSetup:      http.StatusBadRequest,
	table.BadKey:       http.StatusBadRequest,
	unpaired:           http.StatusUnauthorized,
	wrongCode:          http.StatusUnauthorized,
	foreignHost:        http.StatusForbidden,
	foreignOrigin:      http.StatusForbidden,
	notFound:           http.StatusNotFound,
	wrongMethod:        http.StatusMethodNotAllowed,
	table.Stale:        http.StatusPreconditionFailed,
	table.TooLarge:     http.StatusRequestEntityTooLarge,
	table.TooManyMoves: http.StatusTooManyRequests,
	stream.TooMany:     http.StatusTooManyRequests,
	tooManyTries:       http.StatusTooManyRequests,
}

const jsonType = "application/json"

// problem is the body of every reply of the API that is not a success.
type problem struct {
	Code    string `json:"code"`
	Message string `json:"message"`
}

func (s server) explain(err error) (status int, _ problem) {
	message := text.English().In(s.Table.Snapshot().Game()).Error(err)
	refusal, refused := errors.AsType[*game.RefusalError](err)
	switch {
	case !refused:
		return http.StatusServiceUnavailable, problem{"unavailable", message}
	case refusal.Cause.Code == "too-long":
		return http.StatusRequestEntityTooLarge, problem{refusal.Code, message}
	}
	return cmp.Or(statuses[refusal.Code], http.StatusConflict), problem{refusal.Code, message}
}

func (s server) replyError(w http.ResponseWriter, err error) {
	status, failure := s.explain(err)
	s.reply(w, status, failure)
}

// refuse is replyError for a request that may be a browser's.
func (s server) refuse(w http.ResponseWriter, r *http.Request, err error) {
	if isAPI(r) {
		s.replyError(w, err)
		return
	}
	status, failure := s.explain(err)
	s.send(w, status, "text/plain; charset=utf-8", []byte(failure.Message))
}

func (s server) reply(w http.ResponseWriter, status int, body any) {
	encoded, err := json.Marshal(body)
	if err != nil {
		s.replyError(w, err)
		return
	}
	s.send(w, status, jsonType, encoded)
}

func (s server) send(w http.ResponseWriter, status int, contentType string, body []byte) {
	writeHeader(w, status, contentType)
	if _, err := w.Write(append(body, '\n')); err != nil {
		s.Log.Debug("a client left before its reply", "error", err)
	}
}

func writeHeader(w http.ResponseWriter, status int, contentType string) {
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("Cache-Control", "no-store")
	if status == http.StatusUnauthorized {
		w.Header().Set("WWW-Authenticate", "Bearer")
	}
	w.WriteHeader(status)
}
