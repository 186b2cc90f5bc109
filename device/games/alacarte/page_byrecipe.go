package alacarte

import (
	"cmp"
	"slices"
	"strings"

	"souschef/device/history"
	"souschef/device/text"
	"souschef/device/web/page/ui/chart"
	"souschef/game/alacarte"
)

// recipeCount is how often one recipe was served and ruined.
type recipeCount struct {
	dish           alacarte.Dish
	served, ruined int
	causes         map[string]int
}

// countRecipes gives the most cooked first, and of two that tie, the one in the later game.
func countRecipes(finished []history.Game) []*recipeCount {
	var all []*recipeCount
	byDish := map[alacarte.Dish]*recipeCount{}
	for _, counted := range history.Tally[cooked](finished) {
		dish, ruin := counted.Item.Dish, counted.Item.Ruin
		f := byDish[dish]
		if f == nil {
			f = &recipeCount{dish: dish, causes: map[string]int{}}
			byDish[dish], all = f, append(all, f)
		}
		if ruin == "" {
			f.served += counted.Count
		} else {
			f.ruined += counted.Count
			f.causes[ruin] += counted.Count
		}
	}
	slices.SortStableFunc(all, func(a, b *recipeCount) int { return cmp.Compare(b.served+b.ruined, a.served+a.ruined) })
	return all
}

// byRecipe draws how often each recipe was served or ruined, and what ruins dishes.
func byRecipe(words text.Printer, finished []history.Game) []chart.Figure {
	recipes := chart.Bars{
		Title: words.Say("chart.recipes"), Heading: words.Say("chart.recipe"),
		Solid: words.Say("chart.served"), Hollow: words.Say("chart.ruined"), More: []string{words.Say("chart.reason")},
	}
	counts := map[string]int{}
	for i, f := range countRecipes(finished) {
		for ruin, count := range f.causes {
			counts[ruin] += count
		}
		bar := chart.Bar{Solid: f.served, Hollow: f.ruined}
		if i < chart.MaxBars { // Words are slow, and the rest are only counted.
			bar.Name, bar.More = recipeName(words, f.dish), []string{f.why(words)}
		}
		recipes.Bars = append(recipes.Bars, bar)
	}
	causes := chart.Bars{Title: words.Say("chart.causes"), Heading: words.Say("chart.reason"), Solid: words.Say("chart.dishes")}
	for _, ruin := range chart.Ranked(counts) {
		causes.Bars = append(causes.Bars, chart.Bar{Name: cause(words, ruin), Solid: counts[ruin]})
	}
	return []chart.Figure{recipes.Figure(words), causes.Figure(words)}
}

func (f *recipeCount) why(words text.Printer) string {
	var causes []string
	for _, ruin := range chart.Ranked(f.causes) {
		causes = append(causes, words.Say("chart.times", "cause", cause(words, ruin), "times", f.causes[ruin]))
	}
	return strings.Join(causes, words.Say("separator"))
}
