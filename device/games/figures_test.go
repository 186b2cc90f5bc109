package games_test

import (
	"strings"
	"testing"

	"souschef/device/games"
	"souschef/device/testkit/randomgame"
	"souschef/device/text"
	"souschef/game"
)

// A slip can be found in Latest moves only if the LCD tells it from the right entry.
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
						for name, slip := range slips(offer.Default(), offer.Fields) {
							if right := told(words, state, offer.Default()); right != "" && right == told(words, state, slip) {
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

// slips gives the values with one number one too high, by the name of its field.
func slips(values game.Object, fields []game.Field) map[string]game.Object {
	found := map[string]game.Object{}
	for _, field := range fields {
		if field.Kind == game.Number || field.Kind == game.Seconds {
			proposed, _ := field.Default.(int)
			found[field.Name] = values.With(field.Name, values.IntOr(field.Name, proposed)+1)
		}
		if field.Kind == game.Group && values.Has(field.Name) {
			for name, group := range slips(values.Group(field.Name), field.Parts) {
				found[field.Name+"/"+name] = values.With(field.Name, group)
			}
		}
	}
	return found
}

// told gives what the LCD says of a move, or "" if that is refused.
func told(words text.Printer, state game.State, move game.Object) string {
	_, notices, _ := state.Apply(move)
	var all strings.Builder
	for _, notice := range notices {
		all.WriteString(words.Notice(notice) + "\n")
	}
	return all.String()
}
