// Package gametest checks that a game's rules keep the promises of package game.
package gametest

import (
	"strings"
	"testing"

	"souschef/device/testkit/randomgame"
	"souschef/device/text"
	"souschef/game"
)

// Contract tests the properties that hold in every game. The catalog has its messages.
func Contract(t *testing.T, rules game.Rules, messages *text.Catalog) {
	t.Run("every offer is accepted with its defaults", func(t *testing.T) { randomgame.Walk(t, rules, offersAreAccepted) })
	t.Run("no move changes an earlier state", func(t *testing.T) { randomgame.Walk(t, rules, statesAreValues) })
	t.Run("every notice has words", func(t *testing.T) { randomgame.Walk(t, rules, noticesHaveWords(messages.English().In(rules.Name()))) })
	t.Run("a refusal changes nothing", func(t *testing.T) { randomgame.EachSeed(t, refusalsChangeNothing(rules)) })
	t.Run("undo and redo restore the state", func(t *testing.T) { randomgame.EachSeed(t, undoRestores(rules)) })
}

func offersAreAccepted(t *testing.T, _ randomgame.Dice, steps []randomgame.Step) {
	for _, step := range steps {
		offers := step.After.Offers()
		// A game that is over may still take what happened in the same moment as its end.
		if _, over := step.After.Result(); !over && len(offers) == 0 {
			t.Fatalf("after %v there are no offers, and the game is not over", step.Move)
		}
		for _, offer := range offers {
			if _, notices, err := step.After.Apply(offer.Default()); err != nil || len(notices) == 0 {
				t.Fatalf("the offer %v gave %v, %v in %s", offer.Default(), notices, err, randomgame.Dump(t, step.After))
			}
		}
	}
}

// statesAreValues branches from each state, as previews do, so that two states
// that share a slice would write over one another.
func statesAreValues(t *testing.T, d randomgame.Dice, steps []randomgame.Step) {
	var states []game.State
	var dumps []string
	keep := func(state game.State) {
		states, dumps = append(states, state), append(dumps, randomgame.Dump(t, state))
	}
	for _, step := range steps {
		keep(step.Before)
	}
	for _, step := range steps {
		for _, move := range []game.Object{step.Move, d.Move(step.Before)} {
			if branch, _, err := step.Before.Apply(move); !randomgame.Refused(t, err) {
				keep(branch)
			}
		}
	}
	for i, state := range states {
		if got := randomgame.Dump(t, state); got != dumps[i] {
			t.Fatalf("a state changed\nfrom %s\n  to %s", dumps[i], got)
		}
	}
}

func noticesHaveWords(words text.Printer) func(*testing.T, randomgame.Dice, []randomgame.Step) {
	return func(t *testing.T, d randomgame.Dice, steps []randomgame.Step) {
		check := func(said string) {
			if strings.Contains(said, text.Missing) || strings.Contains(said, "<no value>") {
				t.Errorf("a message is incomplete: %q", said)
			}
		}
		for _, step := range steps {
			for _, notice := range step.Notices {
				check(words.Notice(notice))
				check(words.LCD().Notice(notice))
			}
			if _, _, err := step.After.Apply(randomgame.Pick(d, steps).Move); err != nil {
				check(words.Error(err))
				check(words.LCD().Error(err))
			}
		}
	}
}
