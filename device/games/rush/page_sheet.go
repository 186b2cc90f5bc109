package rush

import (
	"encoding/json"

	"souschef/device/text"
	"souschef/device/web/page"
	"souschef/device/web/page/ui"
	"souschef/device/web/page/ui/chart"
	"souschef/game/rush"
)

// sheet is what the template "sheet" shows.
type sheet struct {
	rush.View
	// Shortfalls say why the game was lost.
	Shortfalls []string
	Figures    []chart.Figure
	Accounts   []account
	Standing   standing
}

// Sheet implements [page.HistoryPages]. It returns nil for a view that cannot be read.
func (pages) Sheet(scene *ui.Scene, stored page.Stored) any {
	var v rush.View
	if json.Unmarshal(stored.View, &v) != nil {
		return nil
	}
	words := scene.Words
	copy(v.Players, stored.Players)
	v.Labels = labelsOf(v)
	s := sheet{View: v, Standing: standing{v}, Figures: append(progressCharts(words, v), busiestLocations(words, v))}
	s.Figures = append(s.Figures, timelines(words, v.Labels, stored.Steps)...)
	for _, reason := range v.Missed {
		s.Shortfalls = append(s.Shortfalls, shortfall(words, reason))
	}
	for _, round := range s.Standing.Counted() {
		s.Accounts = append(s.Accounts, account{round, v})
	}
	return s
}

// progressCharts draws the team's totals after each round, against the objective.
func progressCharts(words text.Printer, v rush.View) []chart.Figure {
	var orders, coins, prestige []int
	for _, round := range (standing{v}).Counted() {
		s := round.Settlement
		orders, coins, prestige = append(orders, s.Orders), append(coins, s.Coins), append(prestige, s.Prestige)
	}
	if v.TimerOnly() && orders == nil {
		return nil
	}
	draw := func(what string, values []int, goal int) chart.Figure {
		line := chart.Line{
			Title: words.Say("chart.by-round." + what), Heading: words.Say("page.round-column"), First: 1,
			Series: chart.Series{Name: words.Label(what), Values: values},
		}
		if goal > 0 {
			line.Target = &chart.Target{Name: words.Say("chart.objective", "goal", goal), Low: goal, High: goal}
		}
		return line.Figure(words)
	}
	figures := []chart.Figure{draw("orders", orders, v.Goal.Orders)}
	if v.Economy {
		figures = append(figures, draw("coins", coins, v.Goal.Coins), draw("prestige", prestige, v.Goal.Prestige))
	}
	return figures
}
