package web

import (
	"errors"
	"io"
	"net/http"
	"time"

	"souschef/device/internal/table"
	"souschef/device/internal/text"
	"souschef/game"
)

// status is what the table adds to a game's view.
type status struct {
	Revision int64  `json:"revision"`
	ClockMS  *int64 `json:"clock_ms,omitempty"`
	Saved    bool   `json:"saved"`
	// Undo and Redo name the moves that they would take back and restore.
	Undo string `json:"undo,omitempty"`
	Redo string `json:"redo,omitempty"`
}

func stateJSON(snapshot *table.Snapshot, saved bool) ([]byte, error) {
	extra := status{Revision: snapshot.Revision, Saved: saved}
	if _, timed := snapshot.State.(game.Timed); timed {
		extra.ClockMS = new(snapshot.Clock.Reading(time.Now()).Milliseconds())
	}
	words := text.English().In(snapshot.Game())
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
	s.change(w, r, game.BadSetup, s.Table.Begin)
}

func (s server) postMove(w http.ResponseWriter, r *http.Request) {
	s.change(w, r, game.BadMove, s.Table.Play)
}

// change answers only once the change is on disk, or known not to be.
func (s server) change(w http.ResponseWriter, r *http.Request, malformed string, apply func(game.Object) (table.Outcome, error)) {
	object, err := readObject(w, r, malformed)
	if err != nil {
		s.replyError(w, err)
		return
	}
	outcome, err := apply(object)
	if err != nil {
		s.replyError(w, err)
		return
	}
	s.replyState(w, outcome.Snapshot, outcome.Receipt.Wait(r.Context()))
}

func readObject(w http.ResponseWriter, r *http.Request, malformed string) (game.Object, error) {
	tooLarge := game.RefuseBecause(table.TooLarge, "request-too-large", game.Object{"max": table.MaxMoveBytes >> 10})
	if r.ContentLength > table.MaxMoveBytes {
		return nil, tooLarge
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, table.MaxMoveBytes))
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return nil, tooLarge
	}
	if err != nil {
		return nil, game.RefuseBecause(malformed, "request-cut-short", nil)
	}
	return game.Parse(body, malformed)
}

func (s server) replyState(w http.ResponseWriter, snapshot *table.Snapshot, saved bool) {
	state, err := stateJSON(snapshot, saved)
	if err != nil {
		s.replyError(w, err)
		return
	}
	s.send(w, http.StatusOK, state)
}
