package page

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"souschef/device/internal/table/newgame"
	"souschef/device/internal/text"
	"souschef/game"
)

// mendForm is a form whose button leads to a preview.
type mendForm struct {
	Form
	// Options are the inputs that are folded away.
	Options []Input
}

func (s *Site) setupForms(scene *Scene, setup, typed game.Object) []mendForm {
	rules, err := s.parts.Table.Games().Find(setup)
	if err != nil {
		return nil
	}
	fields := s.guide(rules, nil).Fields(setup)
	if len(typed) > 0 {
		setup = typed
	}
	form := mendForm{Form: scene.NewForm(mendView, scene.Words.Say("page.mend.setup"), setup, fields, "setup")}
	all := form.Inputs
	form.Inputs = nil
	for i, field := range fields {
		if field.Ask || field.Name == newgame.Players {
			form.Inputs = append(form.Inputs, all[i])
		} else {
			form.Options = append(form.Options, all[i])
		}
	}
	return []mendForm{form}
}

// changeForms gives the entry's own form, and those of all else that it could have been.
func changeForms(scene *Scene, p place, typed game.Object) (open, folded []mendForm) {
	move, offers := p.entry.Move, p.entry.Alternatives()
	if len(offers) == 0 || !fits(offers[0], move) {
		offers = slices.Insert(offers, 0, unoffered(move, offers))
	}
	offers[0] = askingAll(scene.Words, offers[0], move)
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

// offerForms gives a form for each offer. The first that the typed move fits is
// open, and holds its values.
func offerForms(scene *Scene, p place, offers []game.Offer, typed game.Object) (open, folded []mendForm) {
	players := text.Apart(game.Items[string](p.Setup().Move, newgame.Players))
	for _, offer := range offers {
		isOpen := open == nil && fits(offer, typed)
		if isOpen {
			offer = holding(offer, typed)
		}
		label := scene.Words.Offer(offer)
		if seat := offer.Move.Int("player"); seat >= 1 && seat <= len(players) {
			if label == text.Plain(players[seat-1]) { // The table has these under a heading.
				label = scene.Words.Say("page.mend.figures")
			}
			label = scene.Words.Say("page.mend.whose", "name", game.Name(players[seat-1]), "what", label)
		}
		form := mendForm{Form: scene.NewForm(mendView, label, offer.Move, offer.Fields, offer.Move.Name())}
		for i, in := range form.Inputs {
			if in.Control == "choice" && !in.Required {
				unsaid := Option{Label: scene.Words.Say("page.mend.unsaid"), Chosen: in.Value == ""}
				form.Inputs[i].Options = append(in.Options, unsaid)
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

// fits reports whether an offer's form can send a move.
func fits(offer game.Offer, move game.Object) bool {
	fixed := offer.Move
	for _, field := range offer.Fields {
		fixed, move = fixed.With(field.Name, nil), move.With(field.Name, nil)
	}
	return reflect.DeepEqual(fixed, move)
}

// holding gives an offer whose form starts from a move's values.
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
		if name != "player" && !strings.HasPrefix(words.Label(path...), text.Missing) {
			fields = append(fields, field)
		}
	}
	return fields
}
