package alacarte_test

import (
	"slices"
	"testing"

	"souschef/device/testkit/randomgame"
	"souschef/game"
	"souschef/game/alacarte"
)

func eachAlacarteState(t *testing.T, check func(*testing.T, game.State, alacarte.View)) {
	t.Helper()
	served := 0
	randomgame.Walk(t, alacarte.Rules{}, func(t *testing.T, _ randomgame.Generator, steps []randomgame.Step) {
		for _, step := range steps {
			v, _ := step.After.View().(alacarte.View)
			if v.Log == "full" {
				served += len(v.Outcomes)
			}
			check(t, step.After, v)
		}
	})
	if served == 0 {
		t.Error("no dish ever left a pan")
	}
}

func TestHeatStaysFromZeroToSeven(t *testing.T) {
	eachAlacarteState(t, func(t *testing.T, _ game.State, v alacarte.View) {
		for _, p := range v.Players {
			if p.Heat < 0 || p.Heat > 7 {
				t.Errorf("%s has heat %d", p.Name, p.Heat)
			}
		}
	})
}

func TestNoDishThatIsDoneStaysInAPan(t *testing.T) {
	eachAlacarteState(t, func(t *testing.T, _ game.State, v alacarte.View) {
		for _, p := range v.Players {
			if p.Pan != "cooking" {
				continue
			}
			has, wants := p.Grains, p.Dish.Spices
			spiced := has.Paprika >= wants.Paprika && has.Lemon >= wants.Lemon && has.Herbs >= wants.Herbs && has.Pepper >= wants.Pepper
			if spiced && p.Heat >= p.Dish.Heat[0] {
				t.Errorf("%+v is still cooking %+v", p, p.Dish)
			}
		}
	})
}

func TestSomeoneHasAMoveUntilTheEnd(t *testing.T) {
	// These moves could get a game out of a dead end, but they do not count as playing on.
	escapes := []string{"fix", "log", "no-dish"}
	eachAlacarteState(t, func(t *testing.T, state game.State, v alacarte.View) {
		playsOn := slices.ContainsFunc(state.Offers(), func(o game.Offer) bool {
			return !slices.Contains(escapes, o.Move.Name()) && !o.Move.Bool("same_roll")
		})
		if playsOn != (v.Phase == "play") {
			t.Errorf("phase %s, with offers %v", v.Phase, state.Offers())
		}
	})
}
