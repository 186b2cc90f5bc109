package alacarte

import (
	"strconv"

	"souschef/device/history"
	"souschef/device/text"
	"souschef/device/web/page/ui/chart"
)

// byPlayer draws wins, points and stars, each with its leader first.
func byPlayer(words text.Printer, finished []history.Game) []chart.Figure {
	games, wins, points, stars := map[string]int{}, map[string]int{}, map[string]int{}, map[string]int{}
	for g := range history.Yielding(finished) {
		d := history.Summary[digest](g.Digest)
		for i, player := range g.Players {
			if text.IsDefaultName(player) {
				continue
			}
			won := 0
			if g.Won(i + 1) {
				won = 1
			}
			games[player]++
			wins[player] += won
			points[player] += orZero(g.Scores, i)
			stars[player] += orZero(d.Stars, i)
		}
	}
	if len(games) == 0 && len(finished) > 0 { // Nobody gave a name.
		return nil
	}
	heading := words.Say("chart.player")
	winners := chart.Bars{Title: words.Say("chart.wins"), Heading: heading, Solid: words.Say("chart.won"), Hollow: words.Say("chart.lost")}
	for _, player := range chart.Ranked(wins) {
		winners.Bars = append(winners.Bars, chart.Bar{Name: player, Solid: wins[player], Hollow: games[player] - wins[player]})
	}
	totals := func(title, unit string, counts map[string]int) chart.Figure {
		bars := chart.Bars{Title: title, Heading: heading, Solid: unit, More: []string{words.Say("chart.games"), words.Say("chart.per-game")}}
		for _, player := range chart.Ranked(counts) {
			mean := strconv.FormatFloat(float64(counts[player])/float64(games[player]), 'f', 1, 64)
			bars.Bars = append(bars.Bars, chart.Bar{Name: player, Solid: counts[player], More: []string{strconv.Itoa(games[player]), mean}})
		}
		return bars.Figure(words)
	}
	return []chart.Figure{
		winners.Figure(words),
		totals(words.Say("chart.points-by-player"), words.Label("points"), points),
		totals(words.Say("chart.stars-by-player"), words.Say("field.stars"), stars),
	}
}

// orZero returns a seat's number, or 0 if a stored result is shorter than its list of players.
func orZero(bySeat []int, i int) int {
	if i < len(bySeat) {
		return bySeat[i]
	}
	return 0
}
