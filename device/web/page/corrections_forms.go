package page

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"souschef/device/app"
	"souschef/device/text"
	"souschef/device/web/page/ui"
	"souschef/game"
)

// correctionForm is a form whose button leads to a preview.
type correctionForm struct {
	ui.Form
	// Options are the inputs that are folded away.
	Options []ui.Input
}

func (s *Site) setupForms(scene *ui.Scene, setup, typed game.Object) []correctionForm {
	rules, err := s.options.Table.Games().Find(setup)
	if err != nil {
		return nil
	}
	fields := s.options.App.Setups.Guide(rules, scene.Snapshot).Fields(setup)
	usual, _ := game.Resolve(rules, game.Object{game.PlayersField: setup[game.PlayersField]}) // Those players were accepted.
	shown := setup
	if len(typed) > 0 {
		shown = typed
	}
	form := correctionForm{Form: scene.NewForm(correctView, "", shown, fields, "setup")}
	all := form.Inputs
	form.Inputs = nil
	for i, field := range fields {
		// A slip is in what was entered, so that is never folded away.
		if field.Ask || field.Name == game.PlayersField || !reflect.DeepEqual(setup[field.Name], usual[field.Name]) {
			form.Inputs = append(form.Inputs, all[i])
		} else {
			form.Options = append(form.Options, all[i])
		}
	}
	return []correctionForm{form}
}

// setupChanges describes how two set-ups differ, in the words of their forms.
func (s *Site) setupChanges(scene *ui.Scene, old, corrected game.Object) []string {
	var was, now []ui.Input
	for _, form := range s.setupForms(scene, old, nil) {
		was = leaves(slices.Concat(form.Inputs, form.Options))
	}
	for _, form := range s.setupForms(scene, old, corrected) {
		now = leaves(slices.Concat(form.Inputs, form.Options))
	}
	var lines []string
	for i := range min(len(was), len(now)) {
		if from, to := answerOf(scene, was[i]), answerOf(scene, now[i]); from != to {
			lines = append(lines, scene.Words.Say("page.correction.from-to", "what", now[i].Label, "from", from, "to", to))
		}
	}
	return lines
}

// leaves replaces each group by its parts.
func leaves(inputs []ui.Input) []ui.Input {
	var all []ui.Input
	for _, in := range inputs {
		if in.Control == "group" {
			all = append(all, leaves(in.Parts)...)
		} else {
			all = append(all, in)
		}
	}
	return all
}

// answerOf returns the value of an input in words.
func answerOf(scene *ui.Scene, in ui.Input) string {
	if in.Control == "flag" {
		return scene.Words.Say("page.correction.flag", "on", in.Value == "true")
	}
	var chosen []string
	for _, option := range in.Options {
		if option.Chosen {
			chosen = append(chosen, option.Label)
		}
	}
	return cmp.Or(strings.Join(chosen, scene.Words.Say("separator")), in.Value, scene.Words.Say("page.correction.unsaid"))
}

// formGroup holds the folded forms of one player's moves.
type formGroup struct {
	// Heading is "" if all the moves are in one group.
	Heading string
	Forms   []correctionForm
}

// changeForms returns the entry's own form, and those of all else that it could have been.
func changeForms(scene *ui.Scene, p place, r app.Replacements, typed game.Object) (open []correctionForm, folded []formGroup) {
	own := askingAll(scene.Words, r.Own, withoutFixedFigures(r.Own.Move, p.entry.Before.Offers()))
	ownValues := own.Move
	if fits(p.askingPlayer(own), typed) {
		ownValues, typed = typed, nil
	}
	open, folded = choiceForms(scene, p, r.Others, typed)
	if len(own.Fields) > 0 { // Without fields, the form could change nothing.
		open = append(open, p.openForm(scene, own, ownValues))
	}
	return open, folded
}

// choiceForms returns a form for each choice. The first that the typed move fits is
// open, and holds its values.
func choiceForms(scene *ui.Scene, p place, choices []app.Choices, typed game.Object) (open []correctionForm, folded []formGroup) {
	for _, choice := range choices {
		var group formGroup
		if choice.Seat > 0 {
			group.Heading = text.Plain(p.Players[choice.Seat-1])
		} else if len(choices) > 1 {
			group.Heading = scene.Words.Say("correction.no-player")
		}
		for _, offer := range choice.Offers {
			if open == nil && fits(p.askingPlayer(offer), typed) {
				open = append(open, p.openForm(scene, offer, typed))
			} else {
				group.Forms = append(group.Forms, p.form(scene, offer, nil))
			}
		}
		folded = append(folded, group)
	}
	return open, folded
}

// openForm returns a form that starts from a move's values. It is under no heading, so
// its label says whose move it is.
func (p place) openForm(scene *ui.Scene, offer game.Offer, values game.Object) correctionForm {
	form := p.form(scene, offer, values)
	if seat := offer.Move.Int(game.PlayerField); seat > 0 {
		form.Label = scene.Words.Say("page.correction.whose", "name", game.Name(p.Players[seat-1]), "what", form.Label)
	}
	return form
}

// form returns an offer's form. It starts from values, unless that is nil.
func (p place) form(scene *ui.Scene, offer game.Offer, values game.Object) correctionForm {
	label, usual := app.ChoiceLabel(scene.Words, offer), offer.Default()
	if offer = p.askingPlayer(offer); values != nil {
		offer = holding(offer, values)
	}
	form := correctionForm{Form: scene.NewForm(correctView, label, offer.Move, offer.Fields, offer.Move.Name())}
	for i := range form.Inputs {
		in := &form.Inputs[i]
		if in.Field == game.PlayerField {
			in.Control, in.Label = "choice", scene.Words.Say("page.correction.player")
			for seat, name := range p.Players {
				in.Options = append(in.Options, ui.Option{Value: strconv.Itoa(seat + 1), Label: name, Chosen: strconv.Itoa(seat+1) == in.Value})
			}
		}
		if in.Control == "choice" && (in.Value == "" || game.Accepts(p.entry.Before, usual.With(in.Field, nil))) {
			in.Options = append(in.Options, ui.Option{Label: scene.Words.Say("page.correction.unsaid"), Chosen: in.Value == ""})
		}
	}
	return form
}

// askingPlayer adds a field for the player, if the rules accept the move both with one and without.
func (p place) askingPlayer(offer game.Offer) game.Offer {
	isAsked := slices.ContainsFunc(offer.Fields, func(f game.Field) bool { return f.Name == game.PlayerField })
	move, state := offer.Default(), p.entry.Before
	if !isAsked && game.Accepts(state, move.With(game.PlayerField, nil)) && game.Accepts(state, move.With(game.PlayerField, 1)) {
		offer.Fields = append(slices.Clip(offer.Fields), game.Field{Name: game.PlayerField, Optional: true})
	}
	return offer
}

// fits reports whether an offer's form can send a move.
func fits(offer game.Offer, move game.Object) bool {
	fixed := offer.Move
	for _, field := range offer.Fields {
		fixed, move = fixed.With(field.Name, nil), move.With(field.Name, nil)
	}
	return reflect.DeepEqual(fixed, move)
}

// holding returns an offer whose form starts from a move's values.
func holding(offer game.Offer, move game.Object) game.Offer {
	offer.Move, offer.Fields = move, slices.Clone(offer.Fields)
	for i, field := range offer.Fields {
		if field.Kind != game.Choice {
			continue
		}
		offer.Fields[i].Default = nil // A choice that was not made stays so.
		if chosen := move.Text(field.Name); chosen != "" && !slices.Contains(field.Options, chosen) {
			offer.Fields[i].Options = append(slices.Clip(field.Options), chosen)
		}
	}
	return offer
}

// withoutFixedFigures drops the numbers that the rules filled in, and no player was asked for.
func withoutFixedFigures(move game.Object, offers []game.Offer) game.Object {
	if i := slices.IndexFunc(offers, func(offer game.Offer) bool { return offer.Move.Name() == move.Name() }); i >= 0 {
		for name, fixed := range offers[i].Move {
			if figure, isNumber := fixed.(int); isNumber && move[name] == any(figure) {
				move = move.With(name, nil)
			}
		}
	}
	return move
}

// askingAll adds a field for each of a move's values that has a label, and that
// the offer does not ask for.
func askingAll(words text.Printer, offer game.Offer, move game.Object) game.Offer {
	for _, field := range fieldsLike(words, move, move.Name()) {
		if !slices.ContainsFunc(offer.Fields, func(asked game.Field) bool { return asked.Name == field.Name }) {
			offer.Fields = append(slices.Clip(offer.Fields), field)
		}
	}
	return offer
}

// fieldsLike derives fields from their values. It leaves the bounds to the rules.
func fieldsLike(words text.Printer, values game.Object, path ...string) []game.Field {
	const wide = 99999
	var fields []game.Field
	for _, name := range slices.Sorted(maps.Keys(values)) {
		path := append(slices.Clip(path), name)
		field := game.Field{Name: name, Optional: true, Min: -wide, Max: wide}
		switch value := values[name].(type) {
		case bool:
			field.Kind = game.Flag
		case string:
			field.Kind, field.Min, field.Max = game.Text, 0, game.MaxName
		case game.Object:
			field.Kind, field.Parts = game.Group, fieldsLike(words, value, path...)
			if len(field.Parts) < len(value) {
				continue // The form would lose the rest.
			}
		case []any:
			field.Kind, field.Parts = game.Several, []game.Field{{}}
			if names := game.Items[string](values, name); len(names) > 0 {
				field.Parts[0] = game.Field{Kind: game.Choice, Options: names}
			}
		}
		if name != game.PlayerField && !strings.HasPrefix(words.Label(path...), text.Missing) {
			fields = append(fields, field)
		}
	}
	return fields
}
