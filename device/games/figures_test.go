package games_test

import (
	"strings"
	"testing"

	"souschef/device/games"
	"souschef/device/testkit/randomgame"
	"souschef/device/text"
	"souschef/game"
)

// A mistake can be found in Latest moves only if the LCD shows it differently from the right entry.
func TestTheLCDShowsEveryFigureThatWasEntered(t *testing.T) {
	hidden := map[string]bool{}
	for _, rules := range games.All.Rules() {
		for _, language := range games.All.Catalog().Languages() {
			words := language.Printer().LCD().ForGame(rules.Name())
			for seed := range 4 {
				dice := randomgame.NewGenerator(seed)
				state, err := rules.Start(dice.Setup(rules))
				if err != nil {
					t.Fatal(err)
				}
				for step := 0; step < 60 && len(state.Offers()) > 0; step++ {
					for _, offer := range state.Offers() {
						for name, wrong := range offByOne(offer.Default(), offer.Fields) {
							if right := lcdText(words, state, offer.Default()); right != "" && right == lcdText(words, state, wrong) {
								hidden[rules.Name()+" "+offer.Move.Name()+" "+name] = true
							}
						}
					}
					if next, _, err := state.Apply(dice.Move(state)); err == nil {
						state = next
					}
				}
			}
		}
	}
	for figure := range hidden {
		t.Error("the LCD hides", figure)
	}
}

// offByOne returns, for each numeric field by name, a copy of values in which that field is one too
// high.
func offByOne(values game.Object, fields []game.Field) map[string]game.Object {
	found := map[string]game.Object{}
	for _, field := range fields {
		if field.Kind == game.Number || field.Kind == game.Seconds {
			proposed, _ := field.Default.(int)
			found[field.Name] = values.With(field.Name, values.IntOr(field.Name, proposed)+1)
		}
		if field.Kind == game.Group && values.Has(field.Name) {
			for name, group := range offByOne(values.Group(field.Name), field.Parts) {
				found[field.Name+"/"+name] = values.With(field.Name, group)
			}
		}
	}
	return found
}

// lcdText returns what the LCD shows for a move, or "" if the move is refused.
func lcdText(words text.Printer, state game.State, move game.Object) string {
	_, notices, _ := state.Apply(move)
	var all strings.Builder
	for _, notice := range notices {
		all.WriteString(words.Notice(notice) + "\n")
	}
	return all.String()
}
