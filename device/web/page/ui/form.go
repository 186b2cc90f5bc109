package ui

import (
	"encoding/json"
	"fmt"
	"hash/fnv"

	"souschef/game"
)

// Form is what the template "form" draws: a button, or fields and a button.
type Form struct {
	// ID stays the same from one render to the next, so that what was typed is kept.
	ID     string
	Action string
	Label  string
	// Settled is the JSON that the inputs are added to.
	Settled string
	Inputs  []Input

	Primary bool
	// Seen, if not 0, is the only revision at which the form is accepted.
	Seen int64
	// Confirm is a question to ask first. If no script has asked it, the server does.
	Confirm string
	// CountIn has the page count 3, 2, 1 before sending.
	CountIn bool
	// ChangesOnly leaves out each field that was not changed, so that it cannot revert another's change.
	ChangesOnly bool
}

// Input returns the input of the field of that name, or a zero one.
func (f Form) Input(field string) Input {
	for _, in := range f.Inputs {
		if in.Field == field {
			return in
		}
	}
	return Input{}
}

// Form returns the form of a move on offer.
func (s *Scene) Form(offer game.Offer) Form {
	form := s.NewForm("moves", s.Words.Offer(offer), offer.Move, offer.Fields, offer.Move.Name())
	form.CountIn = len(offer.Fields) == 0 && s.Snapshot != nil && s.Snapshot.StartsClock(offer.Move)
	form.ChangesOnly = offer.Overwrites && len(offer.Fields) > 1
	return form
}

// Forms returns the form of each offer.
func (s *Scene) Forms(offers []game.Offer) []Form {
	forms := make([]Form, len(offers))
	for i, offer := range offers {
		forms[i] = s.Form(offer)
	}
	return forms
}

// FormFragment draws an offer's form, folded away if it has fields. It is not counted in.
func FormFragment(offer game.Offer) Fragment { return FragmentOf("folded", offer, (*Scene).Form) }

// FormsFragment draws the forms of offers as the template "forms" does, each a [FormFragment].
func FormsFragment(offers []game.Offer) Fragment {
	if len(offers) == 0 {
		return Fragment{}
	}
	return FragmentOf("form-fragments", offers, func(_ *Scene, offers []game.Offer) []Fragment {
		forms := make([]Fragment, len(offers))
		for i, offer := range offers {
			forms[i] = FormFragment(offer)
		}
		return forms
	})
}

// NewForm returns a form that sends to an action. It sends the given values along, and
// a field that has one starts from it. The path leads to the fields' labels.
func (s *Scene) NewForm(action, label string, given game.Object, fields []game.Field, path ...string) Form {
	form, identity := Form{Action: "/page/" + action, Label: label}, fnv.New32a()
	fixed := given
	for _, field := range fields {
		fixed = fixed.With(field.Name, nil)
		fmt.Fprint(identity, field.Name)
	}
	encoded, _ := json.Marshal(fixed) // An Object holds only what JSON can.
	fmt.Fprint(identity, action, string(encoded))
	form.ID, form.Settled = fmt.Sprintf("form-%x", identity.Sum32()), string(encoded)
	for _, field := range fields {
		form.Inputs = append(form.Inputs, s.NewInput(form.ID, field, given[field.Name], path...))
	}
	return form
}
