package rush

import (
	"cmp"
	"maps"
	"slices"

	"souschef/device/history"
	"souschef/device/text"
	"souschef/device/web/page/ui/chart"
	"souschef/game"
	"souschef/game/rush"
)

// busiestLocations charts the use of each location, summed over the rounds.
func busiestLocations(words text.Printer, v rush.View) chart.Figure {
	rounds := v.Settled
	if v.Phase == rush.Cleanup {
		rounds = append(slices.Clip(rounds), v.Sheet)
	}
	actions, fullMS := map[string]int{}, map[string]int{}
	for _, round := range rounds {
		if round.Activity == nil {
			continue
		}
		for _, use := range round.Activity.Locations {
			actions[use.Location] += use.Actions
			fullMS[use.Location] += use.FullMS
		}
	}
	bars := chart.Bars{
		Title: words.Say("chart.busiest"), Heading: words.Say("chart.location"),
		Solid: words.Say("page.actions"), More: []string{words.Say("chart.full-for")},
	}
	for _, location := range chart.Ranked(actions) {
		bars.Bars = append(bars.Bars, chart.Bar{
			Name: words.Term(location), Solid: actions[location], More: []string{text.FormatClock(milliseconds(fullMS[location]))},
		})
	}
	return bars.Figure(words)
}

// timelines draws the glasses of each round in which placements were logged.
func timelines(words text.Printer, labels map[string]game.Notice, steps []history.Step) []chart.Figure {
	rounds := map[int]*chart.Timeline{}
	for _, step := range steps {
		if step.What.Code != "place" {
			continue
		}
		v, _ := step.State.View().(rush.View)
		if placed, ok := placedGlass(step.What, v); ok {
			if rounds[v.Round] == nil {
				rounds[v.Round] = newTimeline(words, v)
			}
			rounds[v.Round].Spans = append(rounds[v.Round].Spans, glassSpan(words, labels, placed, v.SandS))
		}
	}
	var figures []chart.Figure
	for _, round := range slices.Sorted(maps.Keys(rounds)) {
		figures = append(figures, rounds[round].Figure(words))
	}
	return figures
}

func newTimeline(words text.Printer, v rush.View) *chart.Timeline {
	return &chart.Timeline{
		Title: words.Say("chart.glasses", "round", v.Round), Note: words.Say("chart.glasses-how"),
		Columns: [...]string{words.Label("glass"), words.Say("chart.location"), words.Say("chart.turned"), words.Say("chart.empty")},
		Length:  seconds(v.RoundS),
	}
}

func glassSpan(words text.Printer, labels map[string]game.Notice, g rush.Glass, sandS int) chart.Span {
	empty := milliseconds(g.EmptyMS)
	s := chart.Span{Name: words.Term(g.At), From: empty - seconds(sandS), To: empty}
	s.Lane = s.Name // Unnamed glasses cannot be told apart, but their spaces can.
	if label, named := labels[g.Name]; named {
		s.Lane = words.Fill("chart.lane."+label.Code, label.Args)
	}
	return s
}

// placedGlass finds the glass of a notice "place" in the view that followed. Of
// unnamed glasses at one location, the latest is listed last.
func placedGlass(place game.Notice, v rush.View) (placed rush.Glass, found bool) {
	name := cmp.Or(place.Args.Text("id"), rush.Unnamed)
	for _, g := range slices.Backward(v.Glasses) {
		if g.Name == name && place.Args["at"] == game.Term(g.At) {
			return g, true
		}
	}
	return rush.Glass{}, false
}
