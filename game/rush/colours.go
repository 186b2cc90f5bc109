package rush

import (
	"maps"
	"slices"
	"strconv"

	"souschef/game"
)

// colours are the colours to choose from. The rulebook does not say which ones a copy has.
var colours = []string{"red", "blue", "green", "yellow", "purple", "orange", "pink", "black", "white", "grey"}

// colourKey returns a seat's key in a set-up's "colours". Seat 0 stands for the helpers.
func colourKey(seat int) string {
	if seat == 0 {
		return "helpers"
	}
	return "seat" + strconv.Itoa(seat)
}

func colourFields(players int) []game.Field {
	fields := make([]game.Field, players+1)
	for i := range fields {
		fields[i] = game.Field{Name: colourKey((i + 1) % len(fields)), Kind: game.Choice, Optional: true, Options: colours}
	}
	return fields
}

func (s *setup) labelGlasses(chosen game.Object) {
	for seat := range len(s.players) + 1 {
		s.colours = append(s.colours, chosen.Text(colourKey(seat)))
	}
	s.labels = map[string]game.Notice{}
	numbers := make([]int, len(s.colours))
	for _, w := range s.startingStaff() {
		numbers[w.seat]++
		label := game.Notice{Code: "helper-glass", Args: game.Object{"colour": game.Term(s.colours[w.seat]), "count": 1, "number": numbers[w.seat]}}
		if w.seat > 0 {
			label.Code, label.Args["name"] = "own-glass", game.Name(s.players[w.seat-1])
		}
		s.labels[w.glass] = label
	}
}

// label returns the notice that names a glass to the players, or "" for an unnamed glass.
func (s *state) label(glass int) any {
	if glass == unnamed {
		return ""
	}
	return s.labels[s.staff[glass].glass]
}

// Describe returns one notice for each owner of the glasses, with the colour and the
// count. That is how the players see them, since one player's glasses all look alike.
func (v View) Describe(glasses ...string) []game.Notice { return describe(v.Labels, glasses...) }

func describe(labels map[string]game.Notice, glasses ...string) []game.Notice {
	var groups []game.Notice
	glasses = slices.Sorted(slices.Values(glasses))
	for i, glass := range glasses {
		// The first character of a glass's name identifies its owner.
		if i == 0 || glass[0] != glasses[i-1][0] {
			group := game.Notice{Code: labels[glass].Code, Args: maps.Clone(labels[glass].Args)}
			group.Args["number"], group.Args["count"] = 0, 0
			groups = append(groups, group)
		}
		args := groups[len(groups)-1].Args
		args["count"] = args.Int("count") + 1
	}
	return groups
}
