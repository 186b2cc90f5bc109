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
	dish           *alacarte.Dish
	served, ruined int
}

// countRecipes returns the most cooked first. Of two that tie, the one from the later game comes first.
func countRecipes(tally []history.Counted[cooked]) []*recipeCount {
	var all []*recipeCount
	byDish := map[alacarte.Dish]*recipeCount{}
	for i, counted := range tally {
		dish := &tally[i].Item.Dish
		recipe := byDish[*dish]
		if recipe == nil {
			recipe = &recipeCount{dish: dish}
			byDish[*dish], all = recipe, append(all, recipe)
		}
		if counted.Item.Ruin == "" {
			recipe.served += counted.Count
		} else {
			recipe.ruined += counted.Count
		}
	}
	slices.SortStableFunc(all, func(a, b *recipeCount) int { return cmp.Compare(b.served+b.ruined, a.served+a.ruined) })
	return all
}

// countCauses returns how often each cause ruined the dishes that match.
func countCauses(tally []history.Counted[cooked], matches func(alacarte.Dish) bool) map[string]int {
	counts := map[string]int{}
	for _, counted := range tally {
		if counted.Item.Ruin != "" && matches(counted.Item.Dish) {
			counts[counted.Item.Ruin] += counted.Count
		}
	}
	return counts
}

// byRecipe draws how often each recipe was served or ruined, and what ruins dishes.
func byRecipe(words text.Printer, finished []history.Game) []chart.Figure {
	recipes := chart.Bars{
		Title: words.Say("chart.recipes"), Heading: words.Say("chart.recipe"),
		Solid: words.Say("chart.served"), Hollow: words.Say("chart.ruined"), More: []string{words.Say("chart.reason")},
	}
	tally := history.Tally[cooked](finished)
	for i, recipe := range countRecipes(tally) {
		bar := chart.Bar{Solid: recipe.served, Hollow: recipe.ruined}
		if i < chart.MaxBars { // The chart shows no more, so the others need no text.
			counts := countCauses(tally, func(dish alacarte.Dish) bool { return dish == *recipe.dish })
			bar.Name, bar.More = recipeName(words, *recipe.dish), []string{listCauses(words, counts)}
		}
		recipes.Bars = append(recipes.Bars, bar)
	}
	causes := chart.Bars{Title: words.Say("chart.causes"), Heading: words.Say("chart.reason"), Solid: words.Say("chart.dishes")}
	counts := countCauses(tally, func(alacarte.Dish) bool { return true })
	for _, ruin := range chart.Ranked(counts) {
		causes.Bars = append(causes.Bars, chart.Bar{Name: cause(words, ruin), Solid: counts[ruin]})
	}
	return []chart.Figure{recipes.Figure(words), causes.Figure(words)}
}

func listCauses(words text.Printer, counts map[string]int) string {
	var causes []string
	for _, ruin := range chart.Ranked(counts) {
		causes = append(causes, words.Say("chart.times", "cause", cause(words, ruin), "times", counts[ruin]))
	}
	return strings.Join(causes, words.Say("separator"))
}
