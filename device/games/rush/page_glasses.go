package rush

import (
	"slices"

	"souschef/game"
	"souschef/game/rush"
)

// glassOf returns the glass with a name, or the zero Glass.
func glassOf(v rush.View, name string) rush.Glass {
	if i := slices.IndexFunc(v.Glasses, func(g rush.Glass) bool { return g.Name == name }); i >= 0 {
		return v.Glasses[i]
	}
	return rush.Glass{}
}

// ownerOf returns the name of a glass's player, or "" for a helper.
func ownerOf(v rush.View, g rush.Glass) string {
	if g.Seat < 1 || g.Seat > len(v.Players) {
		return ""
	}
	return v.Players[g.Seat-1]
}

// tint returns the CSS class of a colour, or "" if the colour is not known.
func tint(colour string) string { return either(colour == "", "", "tint-"+colour) }

// labelsOf rebuilds a stored view's [rush.View.Labels], which its JSON lacks.
func labelsOf(v rush.View) map[string]game.Notice {
	labels, numbers := map[string]game.Notice{}, map[int]int{}
	for _, g := range v.Glasses {
		if g.Name == rush.Unnamed {
			continue
		}
		numbers[g.Seat]++
		label := game.Notice{Code: "helper-glass", Args: game.Object{"colour": game.Term(g.Colour), "count": 1, "number": numbers[g.Seat]}}
		if name := ownerOf(v, g); name != "" {
			label.Code, label.Args["name"] = "own-glass", game.Name(name)
		}
		labels[g.Name] = label
	}
	return labels
}
