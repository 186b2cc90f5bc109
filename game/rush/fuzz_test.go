package rush_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"souschef/game"
	"souschef/game/rush"
)

// FuzzMoves plays any lines at all. Each must be accepted or refused with a
// code, and leave a game that can go on.
func FuzzMoves(f *testing.F) {
	const cleanup = `{"move":"start"}` + "\n" + `{"move":"time-up","ms":9}` + "\n"
	f.Add(`{"move":"event","name":"x","round_s":10,"wage":0,"broken":["oven-1","maitre-20"]}` + "\n" + cleanup + `{"move":"repair","at":"oven-1","cost":9}`)
	f.Add(cleanup + `{"move":"count","coins":12}` + "\n" + `{"move":"settle","unpaid":["1a"]}` + "\n" + cleanup + `{"move":"rehire","glass":"1a"}`)
	f.Add(cleanup + `{"move":"upgrade","kind":"helper","cost":1}` + "\n" + `{"move":"unfinished","orders":9,"quick":9}` + "\n" + `{"move":"settle"}`)
	f.Add(`{"move":"fix","coins":9999,"prestige":-99}` + "\n" + cleanup + `{"move":"served","coins":1e2,"prestige":0}`)
	f.Add(`{"move":"event","broken":[["x"],{},null]}` + "\n" + `{"move":"tip","ms":1e99}` + "\n\uFEFF{\n\xff")
	f.Fuzz(func(t *testing.T, lines string) {
		state, err := rush.Rules{}.Start(game.Object{"players": game.List("Red", "Blue")})
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(lines) {
			var next game.State
			move, err := game.Parse([]byte(line), game.BadMove)
			if err == nil {
				next, _, err = state.Apply(move)
			}
			if _, refused := errors.AsType[*game.RefusalError](err); refused {
				continue
			}
			if err != nil {
				t.Fatalf("%q gave an error with no code: %v", line, err)
			}
			state = next
			if view := state.View().(rush.View); view.Coins < 0 {
				t.Fatalf("after %q the office holds %d", line, view.Coins)
			}
			if _, err := json.Marshal(state.View()); err != nil {
				t.Fatalf("the view after %q: %v", line, err)
			}
			for _, offer := range state.Offers() {
				if _, _, err := state.Apply(offer.Default()); err != nil {
					t.Fatalf("after %q the offer %v is refused: %v", line, offer.Default(), err)
				}
			}
		}
	})
}
