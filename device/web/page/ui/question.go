package ui

import (
	"errors"
	"net/http"
	"net/url"

	"souschef/game"
)

const (
	// questionField holds a form's [Form.Confirm]. The scripts ask it and then leave it out,
	// so a request that still has it has not been answered.
	questionField = "question"
	// askedField is added to a request whose sender has agreed to an action's own question.
	askedField = "asked"
	// unanswered is the code of a refusal that waits for an answer.
	unanswered = "unanswered"
)

// A question is a refusal that the sender can overrule, by sending the form again with the answer.
type question struct {
	error
	text string
	// agreed is the form to send if the answer is yes.
	agreed url.Values
}

func (q question) Unwrap() error { return q.error }

// Asked reports whether the sender has agreed to the action's own question.
func (s Submission) Asked() bool { return s.PostForm.Has(askedField) }

// Ask returns nil if the sender has agreed to the question. Otherwise the action must change
// nothing and return the error: the page then asks, and sends the form again if the answer is yes.
// An action can ask one question for each request.
func (s Submission) Ask(text string) error {
	if s.Asked() {
		return nil
	}
	return s.AskAbout(game.Refuse(unanswered, nil), text)
}

// AskAbout turns a refusal into a question, for an action that passes on [Submission.Asked].
func (s Submission) AskAbout(refusal error, text string) error {
	agreed := s.formWithout(askedField)
	agreed.Set(askedField, "true")
	return question{refusal, text, agreed}
}

// formQuestion returns the form's own question, if it has one that was not asked.
func (s Submission) formQuestion() error {
	text := s.PostForm.Get(questionField)
	if text == "" {
		return nil
	}
	return question{game.Refuse(unanswered, nil), text, s.formWithout(questionField)}
}

func (s Submission) formWithout(field string) url.Values {
	form := url.Values{}
	for name, values := range s.PostForm {
		if name != field {
			form[name] = values
		}
	}
	return form
}

// questionModel is the model of the template "question-view".
type questionModel struct {
	Text, Action, Back string
	Fields             url.Values
}

// ask answers with the question in err, and reports whether there is one. The scripts get
// its text, and a browser that sent the form itself gets a page.
func (s *Server) ask(w http.ResponseWriter, sent Submission, status int, err error) bool {
	q, isQuestion := errors.AsType[question](err)
	if !isQuestion {
		return false
	}
	w.Header().Set("Souschef-Question", "true")
	if sent.Key() != "" {
		http.Error(w, q.text, status)
		return true
	}
	model := questionModel{Text: q.text, Action: sent.URL.Path, Back: "/", Fields: q.agreed}
	if from, err := url.Parse(sent.Referer()); err == nil && from.Host == sent.Host && from.Path != sent.URL.Path {
		model.Back = from.String()
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	s.ServeView(w, sent.Request, &View{Name: "question", Under: PlayView, Model: func(*Scene) any { return model }})
	return true
}
