package ui

import (
	"cmp"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"souschef/device/table"
	"souschef/device/text"
	"souschef/device/web/body"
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

// Key returns the idempotency key, which is the same for each try. It is "" if the browser sent the form itself.
func (s Submission) Key() string { return s.Header.Get("Idempotency-Key") }

// Reply is what a page does after an action.
type Reply struct {
	// Message is shown, if there is one.
	Message string
	// SaySaved makes the message "Saved." once that is true. A failure to save is always shown.
	SaySaved bool
	// Synced is set by an action whose change is already on the SD card, whatever else is not.
	Synced bool
	// Go is the view to go to, or to draw again.
	Go string
}

// Action does what a form asks. On an error, the page shows the reply's message, or else the error.
type Action func(Submission) (Reply, error)

// Accept adds the action behind POST /page/NAME. A repeated request is done only
// once, even across a restart. The reply waits until the change is saved, so the action need not.
func (s *Server) Accept(name string, action Action) { s.accept(name, action, true) }

// AcceptUnstored is like [Server.Accept], but does not store the key, which spares the SD card a write.
// It is for an action that stores nothing, or stores the key together with its change.
func (s *Server) AcceptUnstored(name string, action Action) { s.accept(name, action, false) }

func (s *Server) accept(name string, action Action, storeKey bool) {
	s.HandleFunc("POST /page/"+name, func(w http.ResponseWriter, r *http.Request) {
		sent := Submission{Request: r}
		var reply Reply
		err := readForm(w, &sent)
		w = untimed(w) // The action may have to wait for its turn.
		sent.Words = s.WordsFor(r).ForGame(s.gameOf(sent.Values))
		if err = cmp.Or(err, sent.formQuestion()); err == nil {
			reply, err = s.done.once(r.Context(), sent.Key(), func() (Reply, error) { return action(sent) })
		}
		if err != nil {
			status, code := refusal.Status(err)
			w.Header().Set("Souschef-Refusal", code)
			if !s.ask(w, sent, status, err) {
				http.Error(w, cmp.Or(Capitalise(reply.Message), Explain(sent.Words, err)), status)
			}
			return
		}
		saved := reply.Synced || s.options.Table.Saved(r.Context())
		if saved && storeKey && sent.Key() != "" {
			s.options.Requests.Add(sent.Key(), reply.Go, reply.SaySaved)
		}
		switch {
		case !saved:
			w.Header().Set("Souschef-Saved", "false")
			reply.Message = strings.TrimSpace(sent.Words.Say("page.not-saved") + "\n" + reply.Message)
		case reply.SaySaved:
			reply.Message = sent.Words.Say("page.saved")
		}
		if sent.Key() == "" { // The browser sent it itself, before the scripts had loaded.
			http.Redirect(w, r, cmp.Or(reply.Go, "/"), http.StatusSeeOther)
			return
		}
		w.Header().Set("Content-Type", "text/plain; charset=utf-8")
		w.Header().Set("Content-Location", reply.Go)
		fmt.Fprint(w, reply.Message)
	})
}

// gameOf names the game that a form is about: a set-up's own, or else the one in play.
func (s *Server) gameOf(form game.Object) string {
	if _, known := s.options.Games[form.Text("game")]; known {
		return form.Text("game")
	}
	return s.options.Table.Snapshot().Game()
}

// maxInputs is more than any form has.
const maxInputs = 200

func readForm(w http.ResponseWriter, sent *Submission) error {
	if !strings.HasPrefix(sent.Header.Get("Content-Type"), "application/x-www-form-urlencoded") {
		return nil
	}
	content, err := body.Read(w, sent.Request, game.BadMove)
	if err != nil {
		return err
	}
	if strings.Count(string(content), "&") >= maxInputs {
		return game.RefuseBecause(table.TooLarge, "too-many-inputs", game.Object{"max": maxInputs})
	}
	if sent.PostForm, err = url.ParseQuery(string(content)); err != nil {
		return game.RefuseBecause(game.BadMove, "request-cut-short", nil)
	}
	sent.Values, err = Decode(sent.PostForm)
	return err
}
