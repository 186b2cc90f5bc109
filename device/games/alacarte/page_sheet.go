package alacarte

import (
	"encoding/json"
	"slices"

	"souschef/device/text"
	"souschef/device/web/page"
	"souschef/device/web/page/ui"
	"souschef/device/web/page/ui/chart"
	"souschef/game/alacarte"
)

// sheet is what the template "sheet" shows.
type sheet struct {
	Stoves  []stove
	Figures []chart.Figure
	// ShownDishes is how many dishes are drawn, or 0 if all of them are.
	ShownDishes int
}

// Sheet implements [page.HistoryPages]. It returns nil for a view that cannot be read.
func (pages) Sheet(scene *ui.Scene, stored page.Stored) any {
	var v alacarte.View
	if json.Unmarshal(stored.View, &v) != nil {
		return nil
	}
	for i := range min(len(v.Players), len(stored.Players)) {
		v.Players[i].Name = stored.Players[i]
	}
	s := sheet{Stoves: newStoves(v)}
	logs, truncated := dishLogs(stored.Steps)
	if truncated {
		s.ShownDishes = len(logs)
	}
	for _, d := range logs {
		if len(d.readings) > 1 && d.Seat <= len(v.Players) {
			s.Figures = append(s.Figures, d.figure(scene.Words, v.Players[d.Seat-1].Name))
		}
	}
	return s
}

func (d *dishLog) figure(words text.Printer, cook string) chart.Figure {
	low, high := d.Dish.Heat[0], d.Dish.Heat[1]
	line := chart.Line{
		Title: words.Say("chart.course", "name", cook, "dish", recipeName(words, d.Dish)), Note: d.ending(words),
		Heading: words.Say("chart.step"), Series: chart.Series{Name: words.Label("heat")},
		Target: &chart.Target{
			Name: words.Say("chart.wanted", "low", low, "high", high, "spiced", d.Dish.Spices != alacarte.Grains{}, "spices", d.Dish.Spices.Notice()),
			Low:  low, High: high,
		},
	}
	counts := map[string][]int{}
	for _, r := range d.readings {
		line.Values = append(line.Values, r.heat)
		for kind, count := range r.grains.All {
			counts[kind] = append(counts[kind], count)
		}
	}
	for kind, wanted := range d.Dish.Spices.All {
		if wanted > 0 || slices.Max(counts[kind]) > 0 {
			line.Beneath = append(line.Beneath, chart.Series{Name: words.Term(kind), Values: counts[kind]})
		}
	}
	return line.Figure(words)
}

func (d *dishLog) ending(words text.Printer) string {
	switch {
	case d.Ruin != "":
		return words.Say("chart.ruined-by", "cause", cause(words, d.Ruin))
	case !d.finished:
		return words.Say("chart.in-pan")
	case d.Star:
		return words.Say("chart.served-with-star")
	}
	return words.Say("chart.served")
}

func recipeName(words text.Printer, dish alacarte.Dish) string {
	if dish.Crepe {
		return words.Say("move.crepe")
	}
	return words.Say("page.cooking", "name", dish.Name, "colour", words.Term(dish.Colour), "count", dish.Points)
}

func cause(words text.Printer, ruin string) string {
	if ruin == "heat" {
		return words.Say("chart.burnt")
	}
	return words.Say("chart.too-much", "kind", words.Term(ruin))
}
