package web

import (
	_ "embed" // for the form
	"html/template"
	"net/http"
	"net/url"

	"souschef/device/web/body"
	"souschef/game"
)

//go:embed pairform.html
var pairFormSource string

var pairForm = template.Must(template.New("pair").Parse(pairFormSource))

// getPairForm is the target of the QR code, whose URL carries an invitation as the code.
func (s server) getPairForm(w http.ResponseWriter, r *http.Request) {
	if _, done, paired := s.authenticate(r); paired {
		done()
		http.Redirect(w, r, "/", http.StatusSeeOther)
		return
	}
	s.submitPairForm(w, r, r.URL.Query().Get(codeField.Name))
}

func (s server) postPairForm(w http.ResponseWriter, r *http.Request) {
	content, err := body.Read(w, r, game.BadMove)
	if err != nil {
		s.refuse(w, r, err)
		return
	}
	form, _ := url.ParseQuery(string(content)) // A malformed form counts as having no code.
	s.submitPairForm(w, r, form.Get(codeField.Name))
}

func (s server) submitPairForm(w http.ResponseWriter, r *http.Request, code string) {
	if code == "" {
		s.Phones.NotifyUnpaired()
		s.replyPairForm(w, r, http.StatusUnauthorized, "")
		return
	}
	if _, err := s.pair(w, r, code); err != nil {
		s.Phones.NotifyUnpaired()
		status, failure := s.describeError(s.wordsFor(r), err)
		s.replyPairForm(w, r, status, failure.Message)
		return
	}
	http.Redirect(w, r, "/", http.StatusSeeOther)
}

func (s server) replyPairForm(w http.ResponseWriter, r *http.Request, status int, errorText string) {
	words := s.wordsFor(r)
	writeHeader(w, status, "text/html; charset=utf-8")
	texts := map[string]string{
		"Lang": words.Say("language"), "Title": words.Say("pair.title"), "Help": words.Say("pair.help"),
		"Code": words.Say("pair.code"), "Submit": words.Say("pair.submit"), "Error": errorText,
	}
	if s.Phones.AcceptsPassword() {
		texts["Password"] = words.Say("pair.password")
	}
	if err := pairForm.Execute(w, texts); err != nil {
		s.Log.Debug("a client left before its reply", "error", err)
	}
}
