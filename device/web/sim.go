package web

import (
	"net/http"
	"slices"

	"souschef/device/web/refusal"
	"souschef/game"
)

type lcdReply struct {
	Rows      []string `json:"rows"`
	Backlight bool     `json:"backlight"`
}

func (s server) getLCD(w http.ResponseWriter, r *http.Request) {
	frame, err := s.Emulator.Screen(r.Context())
	if err != nil {
		s.replyError(w, err)
		return
	}
	s.reply(w, http.StatusOK, lcdReply{frame.Rows, frame.Backlight})
}

// postKey presses a key, and replies with the LCD's contents afterwards.
func (s server) postKey(w http.ResponseWriter, r *http.Request) {
	key := r.PathValue("key")
	if !slices.Contains(s.Emulator.Keys(), key) {
		s.replyError(w, game.RefuseUnknown(refusal.NotFound, "key", key, s.Emulator.Keys()))
		return
	}
	press := s.Emulator.Press
	if r.URL.Query().Has("hold") {
		press = s.Emulator.Hold
	}
	if err := press(r.Context(), key); err != nil {
		s.replyError(w, err)
		return
	}
	s.getLCD(w, r)
}
