package web

import (
	"encoding/json"
	"errors"
	"net/http"

	"souschef/device/internal/table"
	"souschef/device/internal/text"
	"souschef/game"
)

// problem is the body of every reply that is not a success.
type problem struct {
	Code    string `json:"code"`
	Message string `json:"message"`
}

func (s server) replyError(w http.ResponseWriter, err error) {
	message := text.English().In(s.Table.Snapshot().Game()).Error(err)
	if refusal, refused := errors.AsType[*game.RefusalError](err); refused {
		s.reply(w, statusOf(refusal), problem{refusal.Code, message})
		return
	}
	s.reply(w, http.StatusServiceUnavailable, problem{"unavailable", message})
}

func statusOf(refusal *game.RefusalError) int {
	switch {
	case refusal.Code == table.TooLarge, refusal.Cause.Code == "too-long":
		return http.StatusRequestEntityTooLarge
	case refusal.Code == table.TooManyMoves:
		return http.StatusTooManyRequests
	case refusal.Code == game.BadMove, refusal.Code == game.BadSetup:
		return http.StatusBadRequest
	case refusal.Code == notFound:
		return http.StatusNotFound
	}
	return http.StatusConflict
}

const notFound = "not-found"

func (s server) reply(w http.ResponseWriter, status int, body any) {
	encoded, err := json.Marshal(body)
	if err != nil {
		s.replyError(w, err)
		return
	}
	s.send(w, status, encoded)
}

func (s server) send(w http.ResponseWriter, status int, body []byte) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.WriteHeader(status)
	if _, err := w.Write(append(body, '\n')); err != nil {
		s.Log.Debug("a client left before its reply", "error", err)
	}
}
