package recipes

import (
	"slices"
	"strconv"

	"souschef/device/text"
	"souschef/game"
	"souschef/game/alacarte"
)

// A Report says what an import did.
type Report struct {
	Added     []alacarte.Dish
	Changed   []Change
	Unchanged int

	ignored     []string // headings
	skipped     []int    // rows
	damagedCopy string   // the path of the copy that was kept of a damaged book
	repeated    bool     // the request was a retry, so nothing was compared
}

// A Change is a tile before and after an import.
type Change struct{ Old, New alacarte.Dish }

// Lines formats the report, in words that are safe for a terminal. The warnings
// and the totals come last, so that they do not scroll away.
func (r Report) Lines(words text.Printer) []string {
	words = words.ForGame(scope)
	if r.repeated {
		return []string{words.Say("import.repeated")}
	}
	var lines []string
	if r.damagedCopy != "" {
		lines = append(lines, words.Say("import.kept", "path", r.damagedCopy))
	}
	for _, d := range r.Added {
		lines = append(lines, words.Say("import.added", "tile", describe(d)))
	}
	return slices.Concat(lines, r.changes(words), r.summary(words))
}

// Brief is the report for a phone, which shows only the start of a long one. It has
// the warnings first, and leaves out the added tiles, which the page shows anyway.
func (r Report) Brief(words text.Printer) []string {
	if words = words.ForGame(scope); r.repeated {
		return r.Lines(words)
	}
	return slices.Concat(r.summary(words), r.changes(words))
}

func (r Report) changes(words text.Printer) (lines []string) {
	for _, c := range r.Changed {
		lines = append(lines, words.Say("import.changed", "old", describe(c.Old), "new", describe(c.New)))
	}
	return lines
}

// summary returns the warnings, then the totals.
func (r Report) summary(words text.Printer) (lines []string) {
	if len(r.ignored) > 0 {
		lines = append(lines, words.Say("import.ignored", "count", len(r.ignored), "columns", firstFew(r.ignored, excerpt)))
	}
	if len(r.skipped) > 0 {
		lines = append(lines, words.Say("import.skipped", "count", len(r.skipped), "rows", firstFew(r.skipped, strconv.Itoa)))
	}
	return append(lines, words.Say("import.total", "added", len(r.Added), "changed", len(r.Changed), "unchanged", r.Unchanged))
}

func describe(d alacarte.Dish) game.Notice {
	args := game.Object{"name": d.Name, "colour": d.Colour, "count": d.Points, "low": d.Heat[0], "high": d.Heat[1]}
	var spices []string
	for kind, count := range d.Spices.All {
		if count > 0 {
			spices = append(spices, kind+" "+strconv.Itoa(count))
		}
	}
	return game.Notice{Code: "book-tile", Args: args.With("spices", spices)}
}

// firstFew formats the first maxListed items of a list.
func firstFew[T any](items []T, format func(T) string) []string {
	var words []string
	for i, item := range items {
		if i == maxListed {
			return append(words, "...")
		}
		words = append(words, format(item))
	}
	return words
}
