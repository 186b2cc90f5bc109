package page

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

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

// setupChanges tells how two set-ups differ, in the words of their forms.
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

// leaves puts the parts of each group in its place.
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

// answerOf tells what an input holds.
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

// changeForms returns the entry's own form, and those of all else that it could have been.
func changeForms(scene *ui.Scene, p place, typed game.Object) (open, folded []correctionForm) {
	move, offers := p.entry.Move, p.entry.Alternatives()
	if len(offers) == 0 || !fits(offers[0], move) {
		offers = slices.Insert(offers, 0, unoffered(move, offers))
	}
	offers[0] = askingAll(scene.Words, offers[0], withoutFixedFigures(move, p.entry.Before.Offers()))
	for _, other := range p.entry.Before.Offers() {
		if other.Move.Name() != move.Name() {
			offers = append(offers, other)
		}
	}
	if len(typed) == 0 {
		typed = move
	}
	open, folded = offerForms(scene, p, offers, typed)
	// Without fields, the entry's own form could change nothing.
	if len(offers[0].Fields) == 0 {
		if fits(offers[0], typed) {
			return nil, folded
		}
		folded = folded[1:]
	}
	return open, folded
}

// unoffered stands in for the offer of a move that the rules take without offering it.
func unoffered(move game.Object, like []game.Offer) game.Offer {
	offer := game.Offer{Move: move}
	if len(like) > 0 {
		offer.Args = like[0].Args
	}
	return offer
}

// offerForms returns a form for each offer. The first that the typed move fits is
// open, and holds its values.
func offerForms(scene *ui.Scene, p place, offers []game.Offer, typed game.Object) (open, folded []correctionForm) {
	players := p.Players
	for _, offer := range offers {
		usual := offer.Default()
		if p.mayNamePlayer(offer) {
			offer.Fields = append(slices.Clip(offer.Fields), game.Field{Name: game.PlayerField, Optional: true})
		}
		isOpen := open == nil && fits(offer, typed)
		if isOpen {
			offer = holding(offer, typed)
		}
		form := correctionForm{Form: scene.NewForm(correctView, offerLabel(scene, offer, players), offer.Move, offer.Fields, offer.Move.Name())}
		for i := range form.Inputs {
			in := &form.Inputs[i]
			if in.Field == game.PlayerField {
				in.Control, in.Label = "choice", scene.Words.Say("page.correction.player")
				for seat, name := range players {
					in.Options = append(in.Options, ui.Option{Value: strconv.Itoa(seat + 1), Label: name, Chosen: strconv.Itoa(seat+1) == in.Value})
				}
			}
			if in.Control == "choice" && (in.Value == "" || p.takes(usual.With(in.Field, nil))) {
				in.Options = append(in.Options, ui.Option{Label: scene.Words.Say("page.correction.unsaid"), Chosen: in.Value == ""})
			}
		}
		if isOpen {
			open = append(open, form)
		} else {
			folded = append(folded, form)
		}
	}
	return open, folded
}

func (p place) takes(move game.Object) bool {
	_, _, err := p.entry.Before.Apply(move)
	return err == nil
}

// mayNamePlayer reports whether the rules take a move both with a seat and without.
func (p place) mayNamePlayer(offer game.Offer) bool {
	isAsked := slices.ContainsFunc(offer.Fields, func(f game.Field) bool { return f.Name == game.PlayerField })
	return !isAsked && p.takes(offer.Default().With(game.PlayerField, nil)) && p.takes(offer.Default().With(game.PlayerField, 1))
}

// offerLabel adds whose move it is, which the table shows by where the button stands.
func offerLabel(scene *ui.Scene, offer game.Offer, players []string) string {
	label, seat := scene.Words.Offer(offer), offer.Move.Int(game.PlayerField)
	if seat < 1 || seat > len(players) {
		return label
	}
	if label == text.Plain(players[seat-1]) { // The table has these under a heading.
		label = scene.Words.Say("page.correction.figures")
	}
	return scene.Words.Say("page.correction.whose", "name", game.Name(players[seat-1]), "what", label)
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

// fieldsLike tells fields from their values. It leaves the bounds to the rules.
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
