package page

import (
	"encoding/json"
	"fmt"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"
	"time"

	"souschef/device/internal/text"
	"souschef/game"
)

// Form is what the template "form" draws: a button, or fields and a button.
type Form struct {
	// ID stays the same from one picture to the next, so that what was typed does too.
	ID     string
	Action string
	Label  string
	// Settled is the JSON that the inputs are added to.
	Settled string
	Inputs  []Input

	Primary bool
	// Seen, if not 0, is the revision that the form is good for and no other.
	Seen int64
	// Confirm is a question to ask before sending.
	Confirm string
	// CountIn has the page count 3, 2, 1 before sending.
	CountIn bool
}

// Input is one field of a form. [decode] tells its type from its name.
type Input struct {
	// Control is the name of its template.
	Control string
	// Field is the last part of its path.
	Field string
	ID    string
	Name  string
	Label string
	Value string

	Required bool
	Min, Max int
	Options  []Option
	Parts    []Input
	// Refresh has the form drawn again when this changes, since others depend on it.
	Refresh bool
}

// Option is one choice of an input.
type Option struct {
	Value, Label string
	Chosen       bool
}

// Form gives the form of a move on offer.
func (s *Scene) Form(offer game.Offer) Form {
	form := s.NewForm("moves", s.Words.Offer(offer), offer.Move, offer.Fields, offer.Move.Name())
	if timed, isTimed := s.Snapshot.State.(game.Timed); isTimed && len(offer.Fields) == 0 && !timed.Clock().Running {
		next, _, err := timed.Apply(offer.Move)
		after, _ := next.(game.Timed)
		form.CountIn = err == nil && after.Clock().Running
	}
	return form
}

// Forms gives the form of each offer.
func (s *Scene) Forms(offers []game.Offer) []Form {
	forms := make([]Form, len(offers))
	for i, offer := range offers {
		forms[i] = s.Form(offer)
	}
	return forms
}

// NewForm gives a form that sends to an action. Those of its fields that are
// settled too start from those values. The path leads to their labels.
func (s *Scene) NewForm(action, label string, settled game.Object, fields []game.Field, path ...string) Form {
	form, identity := Form{Action: "/page/" + action, Label: label}, fnv.New32a()
	given := settled
	for _, field := range fields {
		settled = settled.With(field.Name, nil)
		fmt.Fprint(identity, field.Name)
	}
	encoded, _ := json.Marshal(settled) // An Object holds only what JSON can.
	fmt.Fprint(identity, action, string(encoded))
	form.ID, form.Settled = fmt.Sprintf("form-%x", identity.Sum32()), string(encoded)
	for _, field := range fields {
		form.Inputs = append(form.Inputs, inputs{s.Words, form.ID, path}.of(field, given[field.Name]))
	}
	return form
}

// inputs makes the inputs of one form.
type inputs struct {
	words  text.Printer
	formID string
	// labels leads to the form's labels.
	labels []string
}

func (b inputs) of(field game.Field, value any, within ...string) Input {
	if value == nil {
		value = field.Default
	}
	path := append(slices.Clip(within), field.Name)
	name := strings.Join(path, ".")
	in := Input{
		Field: field.Name, ID: b.formID + "-" + name, Label: b.words.Label(slices.Concat(b.labels, path)...),
		Required: !field.Optional, Min: field.Min, Max: field.Max,
	}
	if value != nil {
		in.Value = fmt.Sprint(value)
	}
	switch field.Kind {
	case game.Number:
		in.Control, in.Name = "number", wholeNumber+name
	case game.Seconds:
		seconds, _ := value.(int)
		in.Control, in.Name, in.Value = "time", duration+name, text.Clock(time.Duration(seconds)*time.Second)
	case game.Flag:
		in.Control, in.Name = "flag", flag+name
	case game.Text:
		in.Control, in.Name, in.Options = "text", word+name, b.options(field.Options, nil)
	case game.Choice:
		in.Control, in.Name, in.Options = "choice", word+name, b.options(field.Options, []any{value})
	case game.Several:
		items, _ := value.([]any)
		return b.list(in, name, field, items)
	case game.Group:
		given, _ := value.(game.Object)
		in.Control = "group"
		for _, part := range field.Parts {
			in.Parts = append(in.Parts, b.of(part, given[part.Name], path...))
		}
	}
	return in
}

// list has ticks for choices, an input for each item if their number is fixed,
// and else one line of numbers.
func (b inputs) list(in Input, name string, field game.Field, items []any) Input {
	item, values := field.Parts[0], make([]string, len(items))
	for i, value := range items {
		values[i] = fmt.Sprint(value)
	}
	switch {
	case item.Kind == game.Choice:
		in.Control, in.Name, in.Options = "ticks", ticked+name, b.options(item.Options, items)
	case field.Min != field.Max:
		in.Control, in.Name, in.Value = "numbers", wholeNumbers+name, strings.Join(values, ", ")
	default:
		in.Control = "group"
		for i, value := range values {
			part := Input{
				Control: "number", Name: wholeNumbers + name, ID: in.ID + strconv.Itoa(i), Value: value,
				Label: b.words.Say("item."+field.Name, "n", i+1), Required: true, Min: item.Min, Max: item.Max,
			}
			if item.Kind == game.Text {
				part.Control, part.Name = "text", texts+name
			}
			in.Parts = append(in.Parts, part)
		}
	}
	return in
}

func (b inputs) options(values []string, chosen []any) []Option {
	options := make([]Option, len(values))
	for i, value := range values {
		options[i] = Option{value, b.words.Term(value), slices.Contains(chosen, any(value))}
	}
	return options
}
