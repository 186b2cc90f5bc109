package rush

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"souschef/device/internal/text"
	"souschef/device/internal/web/page/chart"
	"souschef/game"
	"souschef/game/rush"
)

// busiest adds up the use of each location over the rounds.
func busiest(words text.Printer, v rush.View) chart.Figure {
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
			Name: words.Term(location), Solid: actions[location], More: []string{text.Clock(milliseconds(fullMS[location]))},
		})
	}
	return bars.Figure(words)
}

// timelines draws the glasses of each round in which placements were logged.
func timelines(words text.Printer, steps []game.State) []chart.Figure {
	rounds := map[int]*chart.Timeline{}
	var before rush.View
	for _, step := range steps {
		after, _ := step.View().(rush.View)
		if turned, ok := turnedGlass(before, after); ok {
			if rounds[after.Round] == nil {
				rounds[after.Round] = newTimeline(words, after)
			}
			rounds[after.Round].Spans = append(rounds[after.Round].Spans, span(words, turned, after.SandS))
		}
		before = after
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
		Length:  time.Duration(v.RoundS) * time.Second,
	}
}

func span(words text.Printer, g rush.Glass, sandS int) chart.Span {
	empty := milliseconds(g.EmptyMS)
	s := chart.Span{Lane: g.Name, Name: words.Term(g.At), From: empty - time.Duration(sandS)*time.Second, To: empty}
	if g.Name == rush.Unnamed { // They cannot be told apart, but their spaces can.
		s.Lane = s.Name
	}
	return s
}

// turnedGlass finds the glass that a move placed, if the views tell.
func turnedGlass(before, after rush.View) (turned rush.Glass, ok bool) {
	if after.Actions <= before.Actions {
		return turned, false
	}
	changed := slices.DeleteFunc(slices.Clone(after.Glasses), func(g rush.Glass) bool { return slices.Contains(before.Glasses, g) })
	if len(changed) == 0 {
		return turned, false
	}
	// A glass that made way has changed too, but has no more sand, and no space.
	return slices.MaxFunc(changed, func(a, b rush.Glass) int {
		return cmp.Or(cmp.Compare(a.EmptyMS, b.EmptyMS), cmp.Compare(a.At, b.At))
	}), true
}
