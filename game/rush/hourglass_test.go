package rush_test

import (
	"testing"

	"souschef/device/testkit/randomgame"
	"souschef/game/rush"
)

// eachRushView checks the view after every move of the random games, and that
// they placed glasses at all.
func eachRushView(t *testing.T, counts func(rush.View) bool, check func(*testing.T, rush.View)) {
	t.Helper()
	counted := 0
	randomgame.Walk(t, rush.Rules{}, func(t *testing.T, _ randomgame.Generator, steps []randomgame.Step) {
		for _, step := range steps {
			if v, _ := step.After.View().(rush.View); len(v.Placed) > 0 && counts(v) {
				counted++
				check(t, v)
			}
		}
	})
	if counted == 0 {
		t.Error("no game had a glass on the board")
	}
}

func TestAGlassIsNeverInTwoPlacesNorTwoGlassesInOne(t *testing.T) {
	eachRushView(t, func(rush.View) bool { return true }, func(t *testing.T, v rush.View) {
		spaceOf := map[string]string{}
		for space, glass := range v.Placed {
			if other, twice := spaceOf[glass]; twice && glass != rush.Unnamed {
				t.Errorf("%s is on %s and on %s", glass, space, other)
			}
			spaceOf[glass] = space
		}
		for _, glass := range v.Glasses {
			if there, known := v.Placed[glass.At]; known && there != glass.Name {
				t.Errorf("%s and %s are both on %s", glass.Name, there, glass.At)
			}
		}
	})
}

func TestAStrictGameNeverCountsAFoul(t *testing.T) {
	eachRushView(t, func(v rush.View) bool { return v.Strict }, func(t *testing.T, v rush.View) {
		if v.Fouls != 0 {
			t.Errorf("%d fouls", v.Fouls)
		}
	})
}
