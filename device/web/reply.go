package web

import (
	"encoding/json"
	"net/http"

	"souschef/device/text"
	"souschef/device/web/page/ui"
	"souschef/device/web/refusal"
)

const jsonType = "application/json"

// problem is the body of every error reply of the API.
type problem struct {
	Code    string `json:"code"`
	Message string `json:"message"`
}

func (s server) wordsFor(r *http.Request) text.Printer { return ui.LanguageOf(r, s.Messages).Printer() }

func (s server) describeError(words text.Printer, err error) (status int, _ problem) {
	status, code := refusal.Status(err)
	return status, problem{code, words.ForGame(s.Table.Snapshot().Game()).Error(err)}
}

func (s server) replyError(w http.ResponseWriter, err error) {
	status, failure := s.describeError(s.Messages.English(), err)
	s.reply(w, status, failure)
}

// refuse replies with an error: as JSON to the API, and as translated plain text to a browser.
func (s server) refuse(w http.ResponseWriter, r *http.Request, err error) {
	if isAPI(r) {
		s.replyError(w, err)
		return
	}
	status, failure := s.describeError(s.wordsFor(r), err)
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
