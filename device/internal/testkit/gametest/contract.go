package gametest

import (
	"strings"
	"testing"

	"souschef/device/internal/text"
	"souschef/game"
)

// Contract tests the properties that hold in every game. The catalog has its messages.
func Contract(t *testing.T, rules game.Rules, messages *text.Catalog) {
	t.Run("every offer is accepted with its defaults", func(t *testing.T) { Walk(t, rules, offersAreAccepted) })
	t.Run("no move changes an earlier state", func(t *testing.T) { Walk(t, rules, statesAreValues) })
	t.Run("every notice has words", func(t *testing.T) { Walk(t, rules, noticesHaveWords(messages.English().In(rules.Name()))) })
	t.Run("a refusal changes nothing", func(t *testing.T) { eachSeed(t, refusalsChangeNothing(rules)) })
	t.Run("undo and redo restore the state", func(t *testing.T) { eachSeed(t, undoRestores(rules)) })
}

func offersAreAccepted(t *testing.T, _ Dice, steps []Step) {
	for _, step := range steps {
		offers := step.After.Offers()
		if over := isOver(step.After); over != (len(offers) == 0) {
			t.Fatalf("after %v there are %d offers, and the game is over: %t", step.Move, len(offers), over)
		}
		for _, offer := range offers {
			if _, notices, err := step.After.Apply(offer.Default()); err != nil || len(notices) == 0 {
				t.Fatalf("the offer %v gave %v, %v in %s", offer.Default(), notices, err, Portrait(t, step.After))
			}
		}
	}
}

// statesAreValues branches from each state, as previews do, so that two states
// that share a slice would write over one another.
func statesAreValues(t *testing.T, d Dice, steps []Step) {
	var states []game.State
	var portraits []string
	keep := func(state game.State) {
		states, portraits = append(states, state), append(portraits, Portrait(t, state))
	}
	for _, step := range steps {
		keep(step.Before)
	}
	for _, step := range steps {
		for _, move := range []game.Object{step.Move, d.Move(step.Before)} {
			if branch, _, err := step.Before.Apply(move); !refused(t, err) {
				keep(branch)
			}
		}
	}
	for i, state := range states {
		if got := Portrait(t, state); got != portraits[i] {
			t.Fatalf("a state changed\nfrom %s\n  to %s", portraits[i], got)
		}
	}
}

func noticesHaveWords(words text.Printer) func(*testing.T, Dice, []Step) {
	return func(t *testing.T, d Dice, steps []Step) {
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
			if _, _, err := step.After.Apply(pick(d, steps).Move); err != nil {
				check(words.Error(err))
				check(words.LCD().Error(err))
			}
		}
	}
}
