package rush

import "souschef/game"

// fieldEdit adapts one field of an offer to the present state. If apply returns
// a zero Field, the offer leaves the field out.
type fieldEdit struct {
	field string
	apply func(game.Field) game.Field
}

// offer returns an offer with the fields of the move's rule. It leaves out the time and
// the seat, which the sender knows without asking.
func offer(name string, edits ...fieldEdit) game.Offer {
	o := game.Offer{Move: game.Move(name)}
	for _, f := range vocabulary[name] {
		for _, edit := range edits {
			if edit.field == f.Name {
				f = edit.apply(f)
			}
		}
		if f.Name != "" && f.Name != timeField.Name && f.Name != ownerField.Name {
			o.Fields = append(o.Fields, f)
		}
	}
	return o
}

func withDefault(field string, n int) fieldEdit {
	return fieldEdit{field, func(f game.Field) game.Field {
		f.Default = min(max(n, f.Min), f.Max)
		return f
	}}
}

// required makes a screen send the field even if the player keeps the proposed value.
func required(field string, proposal any) fieldEdit {
	return fieldEdit{field, func(f game.Field) game.Field {
		f.Optional, f.Default = false, proposal
		return f
	}}
}

func withLikely(field string, least, most int) fieldEdit {
	return fieldEdit{field, func(f game.Field) game.Field { return likely(f, max(least, f.Min), min(most, f.Max)) }}
}

func withLabels(field string, labels map[string]game.Notice) fieldEdit {
	return fieldEdit{field, func(f game.Field) game.Field {
		f.Labels = labels
		return f
	}}
}

func oneOf(field string, options []string) fieldEdit { return withChoice(field, options, options[0]) }

// withChoice offers one of the options. If proposal is nil, the field is optional.
func withChoice(field string, options []string, proposal any) fieldEdit {
	return fieldEdit{field, func(game.Field) game.Field {
		if len(options) == 0 {
			return game.Field{}
		}
		return game.Field{Name: field, Kind: game.Choice, Optional: proposal == nil, Options: options, Default: proposal}
	}}
}

// withChoices offers any number of the options or, if there is a proposal, exactly as
// many as the proposal has.
func withChoices(field string, options, proposal []string) fieldEdit {
	return fieldEdit{field, func(f game.Field) game.Field {
		if len(options) == 0 {
			return game.Field{}
		}
		f.Parts = []game.Field{{Kind: game.Choice, Options: options}}
		if len(proposal) > 0 {
			f.Min, f.Max, f.Default = len(proposal), len(proposal), game.List(proposal...)
		}
		return f
	}}
}

func onlyIf(field string, wanted bool) fieldEdit {
	return fieldEdit{field, func(f game.Field) game.Field {
		if !wanted {
			return game.Field{}
		}
		return f
	}}
}
