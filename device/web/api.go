package web

import (
	"net/http"
	"time"

	"souschef/device/app"
	"souschef/device/table"
	"souschef/device/text"
	"souschef/game"
)

// status holds the fields that the API adds to a game's view.
type status struct {
	Revision int64  `json:"revision"`
	ClockMS  *int64 `json:"clock_ms,omitempty"`
	Saved    bool   `json:"saved"`
	// Undo and Redo name the moves that they would take back and restore.
	Undo string `json:"undo,omitempty"`
	Redo string `json:"redo,omitempty"`
}

func stateJSON(english text.Printer, snapshot *table.Snapshot, saved bool) ([]byte, error) {
	extra := status{Revision: snapshot.Revision, Saved: saved}
	if _, timed := snapshot.State.(game.Timed); timed {
		extra.ClockMS = new(snapshot.Clock.Reading(time.Now()).Milliseconds())
	}
	words := english.ForGame(snapshot.Game())
	if snapshot.Undo != nil {
		extra.Undo = words.Notice(snapshot.Undo.What)
	}
	if snapshot.Redo != nil {
		extra.Redo = words.Notice(snapshot.Redo.What)
	}
	return table.StateJSON(snapshot.View, extra)
}

func (s server) getState(w http.ResponseWriter, _ *http.Request) {
	snapshot := s.Table.Snapshot()
	s.replyState(w, snapshot, snapshot.Saving)
}

func (s server) postGame(w http.ResponseWriter, r *http.Request) {
	s.applyRequest(w, r, game.BadSetup, s.App.Setups.Submit)
}

func (s server) postMove(w http.ResponseWriter, r *http.Request) {
	s.applyRequest(w, r, game.BadMove, func(request app.Request) (*table.Snapshot, error) { return s.App.Moves.Submit(r.Context(), request) })
}

// applyRequest applies a move or a set-up. It replies only after saving has succeeded or failed.
func (s server) applyRequest(w http.ResponseWriter, r *http.Request, malformed string, apply func(app.Request) (*table.Snapshot, error)) {
	request, err := readRequest(w, r, malformed)
	if err != nil {
		s.replyError(w, err)
		return
	}
	after, err := apply(request)
	if err != nil {
		s.replyError(w, err)
		return
	}
	s.replyState(w, after, s.Table.Saved(r.Context()))
}

func (s server) replyState(w http.ResponseWriter, snapshot *table.Snapshot, saved bool) {
	state, err := stateJSON(s.Messages.English(), snapshot, saved)
	if err != nil {
		s.replyError(w, err)
		return
	}
	w.Header().Set("ETag", entityTag(snapshot.Revision))
	s.send(w, http.StatusOK, jsonType, state)
}
