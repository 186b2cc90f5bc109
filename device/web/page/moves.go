package page

import (
	"cmp"
	"reflect"
	"strconv"

	"souschef/device/table"
	"souschef/device/web/page/ui"
	"souschef/game"
)

func (s *Site) move(sent ui.Submission) (ui.Reply, error) {
	move, err := s.inPlace(sent)
	if err != nil {
		return ui.Reply{}, err
	}
	return ui.Reply{}, s.Submit(sent, move)
}

// Submit makes a move for a form.
func (s *Site) Submit(sent ui.Submission, move game.Object) error {
	request, now := requestOf(sent, move), s.options.Table.Snapshot()
	if correctsNothing(move, now) {
		return game.Refuse("nothing-corrected", nil)
	}
	if table.IsMending(move) {
		request.Game = cmp.Or(request.Game, now.ID)
		if seat := seatOf(sent.Request, request.Game); seat > 0 && !move.Has("by") {
			request.Move = move.With("by", seat)
		}
		return s.options.History.Mend(sent.Context(), request)
	}
	request.Shown, _ = strconv.ParseInt(sent.PostForm.Get("shown"), 10, 64) // Without one, any stage will do.
	request, err := guardRewind(request, now, sent.PostForm.Has("asked"))
	if err == nil {
		_, err = s.options.Table.Submit(request)
	}
	return err
}

// correctsNothing finds a blank correction. The rules take one, since stored games may have it.
func correctsNothing(move game.Object, now *table.Snapshot) bool {
	switch {
	case move.Name() == ui.FixMove && now.State != nil:
		after, _, err := now.State.Apply(move)
		return err == nil && reflect.DeepEqual(after.View(), now.View)
	case move.Name() == game.Amend && now.State != nil:
		entry, err := now.Log.Find(move.Int("entry"))
		if err != nil {
			return false
		}
		after, notices, err := entry.Before.Apply(move.Group("to"))
		return err == nil && reflect.DeepEqual(notices, entry.Notices) && reflect.DeepEqual(after.View(), entry.After.View())
	}
	return false
}

// requestOf gives a move or a set-up with all that the form and its phone say of its sending.
func requestOf(sent ui.Submission, object game.Object) table.Request {
	seen, _ := strconv.ParseInt(sent.PostForm.Get("seen"), 10, 64) // Without one, any revision will do.
	return table.Request{
		Move: object, Key: sent.Key(), Sender: senderOf(sent.Request).String(),
		Seen: seen, Game: sent.PostForm.Get("game"), Version: sent.PostForm.Get("version"),
	}
}

// Snapshot gives the table as it is now.
func (s *Site) Snapshot() *table.Snapshot { return s.options.Table.Snapshot() }

// Refresh has the table drawn again for every phone, after a change that is no move.
func (s *Site) Refresh() { s.options.Table.Refresh() }
