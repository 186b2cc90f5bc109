package page

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"reflect"
	"strconv"
	"strings"

	"souschef/device/table"
	"souschef/device/text"
	"souschef/device/web/refusal"
	"souschef/game"
)

// Submission is a form that was sent.
type Submission struct {
	*http.Request
	// Values is empty for an upload, which is the request's body.
	Values game.Object
	Words  text.Printer
}

// Reply is what a page does after an action.
type Reply struct {
	// Message is shown, if there is one.
	Message string
	// SaySaved makes the message "Saved." once that is true. A failure to save is always shown.
	SaySaved bool
	// Go is the view to go to, or to draw again.
	Go string
}

// Action does what a form asks. An error is shown, in the words of the reply if it has any.
type Action func(Submission) (Reply, error)

// Accept adds the action behind POST /page/NAME. A request that is repeated is done
// once. No action need wait for the disk: its reply does.
func (s *Site) Accept(name string, action Action) {
	s.routes.HandleFunc("POST /page/"+name, func(w http.ResponseWriter, r *http.Request) {
		sent := Submission{Request: r}
		var reply Reply
		err := readForm(w, &sent)
		w = untimed(w) // An action on the history waits its turn.
		sent.Words = s.wordsFor(r).In(s.gameOf(sent.Values))
		if err == nil {
			reply, err = s.done.once(r.Context(), r.Header.Get(keyHeader), func() (Reply, error) { return action(sent) })
		}
		if err != nil {
			status, _ := refusal.Status(err)
			http.Error(w, cmp.Or(capitalised(reply.Message), Explain(sent.Words, err)), status)
			return
		}
		switch saved := s.parts.Table.Saved(r.Context()); {
		case !saved:
			w.Header().Set("Souschef-Saved", "false")
			reply.Message = strings.TrimSpace(sent.Words.Say("page.not-saved") + "\n" + reply.Message)
		case reply.SaySaved:
			reply.Message = sent.Words.Say("page.saved")
		}
		if r.Header.Get(keyHeader) == "" { // The browser sent it itself, before the scripts had loaded.
			http.Redirect(w, r, cmp.Or(reply.Go, "/"), http.StatusSeeOther)
			return
		}
		w.Header().Set("Content-Type", "text/plain; charset=utf-8")
		w.Header().Set("Content-Location", reply.Go)
		fmt.Fprint(w, reply.Message)
	})
}

// gameOf names the game that a form is about: a set-up's own, or else the one in play.
func (s *Site) gameOf(form game.Object) string {
	if _, known := s.parts.Games[form.Text("game")]; known {
		return form.Text("game")
	}
	return s.parts.Table.Snapshot().Game()
}

const (
	keyHeader = "Idempotency-Key"
	// maxInputs is more than any form has.
	maxInputs = 200
)

func readForm(w http.ResponseWriter, sent *Submission) error {
	if !strings.HasPrefix(sent.Header.Get("Content-Type"), "application/x-www-form-urlencoded") {
		return nil
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, sent.Body, table.MaxMoveBytes))
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return game.RefuseBecause(table.TooLarge, "request-too-large", game.Object{"max": table.MaxMoveBytes >> 10})
	}
	if strings.Count(string(body), "&") >= maxInputs {
		return game.RefuseBecause(table.TooLarge, "too-many-inputs", game.Object{"max": maxInputs})
	}
	if err == nil {
		sent.PostForm, err = url.ParseQuery(string(body))
	}
	if err != nil {
		return game.RefuseBecause(game.BadMove, "request-cut-short", nil)
	}
	sent.Values, err = decode(sent.PostForm)
	return err
}

// Submit makes a move for a form.
func (s *Site) Submit(sent Submission, move game.Object) error {
	request, now := sent.request(move), s.parts.Table.Snapshot()
	if correctsNothing(move, now) {
		return game.Refuse("nothing-corrected", nil)
	}
	if table.IsMending(move) {
		request.Game = cmp.Or(request.Game, now.ID)
		if seat := seatOf(sent.Request, request.Game); seat > 0 && !move.Has("by") {
			request.Move = move.With("by", seat)
		}
		return s.parts.History.Mend(sent.Context(), request)
	}
	request.Shown, _ = strconv.ParseInt(sent.PostForm.Get("shown"), 10, 64) // Without one, any stage will do.
	request, err := guardRewind(request, now, sent.PostForm.Has("asked"))
	if err == nil {
		_, err = s.parts.Table.Submit(request)
	}
	return err
}

// correctsNothing finds a blank correction. The rules take one, since stored games may have it.
func correctsNothing(move game.Object, now *table.Snapshot) bool {
	switch {
	case move.Name() == correction && now.State != nil:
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

// request gives a move or a set-up with all that the form and its phone say of its sending.
func (sent Submission) request(object game.Object) table.Request {
	seen, _ := strconv.ParseInt(sent.PostForm.Get("seen"), 10, 64) // Without one, any revision will do.
	return table.Request{
		Move: object, Key: sent.Header.Get(keyHeader), Sender: senderOf(sent.Request).String(),
		Seen: seen, Game: sent.PostForm.Get("game"), Version: sent.PostForm.Get("version"),
	}
}

// Snapshot gives the table as it is now.
func (s *Site) Snapshot() *table.Snapshot { return s.parts.Table.Snapshot() }

// Refresh has the table drawn again for every phone, after a change that is no move.
func (s *Site) Refresh() { s.parts.Table.Refresh() }

func (s *Site) move(sent Submission) (Reply, error) {
	move, err := s.inPlace(sent)
	if err != nil {
		return Reply{}, err
	}
	return Reply{}, s.Submit(sent, move)
}
