package rush

import "souschef/game"

// narrowing fits one field of a move to the present state. A zero field drops it.
type narrowing struct {
	field  string
	narrow func(game.Field) game.Field
}

// offer gives a move with the fields of its rule, less the time, which is
// never the players' to enter.
func offer(name string, narrowings ...narrowing) game.Offer {
	o := game.Offer{Move: game.Move(name)}
	for _, f := range vocabulary[name] {
		for _, n := range narrowings {
			if n.field == f.Name {
				f = n.narrow(f)
			}
		}
		if f.Name != "" && f.Name != stamp.Name {
			o.Fields = append(o.Fields, f)
		}
	}
	return o
}

func proposing(field string, n int) narrowing {
	return narrowing{field, func(f game.Field) game.Field {
		f.Default = min(max(n, f.Min), f.Max)
		return f
	}}
}

func oneOf(field string, options []string) narrowing { return choosing(field, options, options[0]) }

// choosing offers one of the options. With nothing to propose, it may be left out.
func choosing(field string, options []string, proposal any) narrowing {
	return narrowing{field, func(game.Field) game.Field {
		if len(options) == 0 {
			return game.Field{}
		}
		return game.Field{Name: field, Kind: game.Choice, Optional: proposal == nil, Options: options, Default: proposal}
	}}
}

// several offers any of the options or, given a proposal, just as many as that.
func several(field string, options, proposal []string) narrowing {
	return narrowing{field, func(f game.Field) game.Field {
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

func onlyIf(field string, wanted bool) narrowing {
	return narrowing{field, func(f game.Field) game.Field {
		if !wanted {
			return game.Field{}
		}
		return f
	}}
}
