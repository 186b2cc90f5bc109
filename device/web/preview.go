package web

import (
	"cmp"
	"encoding/json"
	"maps"
	"net/http"
	"slices"

	"souschef/device/app"
	"souschef/device/table"
	"souschef/game"
)

var slipField = game.Field{Name: "slip", Kind: game.Choice, Optional: true, Options: []string{string(game.InTyping), string(game.AtTable)}}

// preview is a correction that has been tried, and not made.
type preview struct {
	Move  game.Object     `json:"move"`
	State json.RawMessage `json:"state"`
	// Changes says what else the correction does, the removals first.
	Changes  []string `json:"changes"`
	PutRight []string `json:"put_right"`
}

func (s server) postPreview(w http.ResponseWriter, r *http.Request) {
	reply, revision, err := s.preview(w, r)
	if err != nil {
		s.replyError(w, err)
		return
	}
	w.Header().Set("ETag", entityTag(revision))
	s.reply(w, http.StatusOK, reply)
}

func (s server) preview(w http.ResponseWriter, r *http.Request) (_ preview, revision int64, _ error) {
	request, err := readPreviewRequest(w, r)
	if err != nil {
		return preview{}, 0, err
	}
	// One at a time, since each holds a copy of the game.
	if err := s.replaying.Acquire(r.Context(), 1); err != nil {
		return preview{}, 0, err
	}
	defer s.replaying.Release(1)
	now := s.Table.Snapshot()
	p, err := s.App.Corrections.Propose(r.Context(), app.OnTable(now), request)
	if err != nil {
		return preview{}, 0, err
	}
	words := s.Messages.English().ForGame(now.Game())
	reply := preview{Move: p.Move, Changes: append([]string{}, p.DescribeDependent(words)...), PutRight: []string{}}
	for _, notice := range p.Facts {
		reply.Changes = append(reply.Changes, words.Notice(notice))
	}
	for _, chore := range p.Chores {
		reply.PutRight = append(reply.PutRight, words.Notice(chore))
	}
	reply.State, err = table.StateJSON(p.After.View(), struct{}{})
	return reply, now.Revision, err
}

func readPreviewRequest(w http.ResponseWriter, r *http.Request) (app.Request, error) {
	request, err := readRequest(w, r, game.BadMove)
	if err != nil {
		return app.Request{}, err
	}
	body := request.Move
	for _, name := range slices.Sorted(maps.Keys(body)) {
		if name != "edit" && name != slipField.Name {
			return app.Request{}, game.RefuseUnknown(game.BadMove, "field", name, []string{"edit", slipField.Name})
		}
	}
	switch request.Move = body.Group("edit"); {
	case !body.Has("edit"):
		return app.Request{}, game.RefuseMissing(game.BadMove, "edit", body)
	case !table.IsEdit(request.Move):
		return app.Request{}, game.RefuseBecause(game.BadMove, "not-edits", game.Object{"field": "edit"})
	case body.Has(slipField.Name):
		err = slipField.Check(body[slipField.Name])
	}
	request.Slip = cmp.Or(game.Slip(body.Text(slipField.Name)), game.InTyping)
	return request, err
}
