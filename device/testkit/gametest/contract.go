// Package gametest checks that a game's rules keep the promises of package game.
package gametest

import (
	"strings"
	"testing"

	"souschef/device/testkit/randomgame"
	"souschef/device/text"
	"souschef/game"
)

// Contract tests the properties that hold in every game. messages must include the game's own.
func Contract(t *testing.T, rules game.Rules, messages *text.Catalog) {
	t.Run("every offer is accepted with its defaults", func(t *testing.T) { randomgame.Walk(t, rules, offersAreAccepted) })
	t.Run("no move changes an earlier state", func(t *testing.T) { randomgame.Walk(t, rules, statesAreImmutable) })
	t.Run("every notice has a message", func(t *testing.T) {
		randomgame.Walk(t, rules, noticesHaveMessages(messages.English().ForGame(rules.Name())))
	})
	t.Run("a refusal changes nothing", func(t *testing.T) { randomgame.EachSeed(t, refusalsChangeNothing(rules)) })
	t.Run("undo and redo restore the state", func(t *testing.T) { randomgame.EachSeed(t, undoRestores(rules)) })
}

func offersAreAccepted(t *testing.T, _ randomgame.Generator, steps []randomgame.Step) {
	for _, step := range steps {
		offers := step.After.Offers()
		// A game that is over may still offer moves, for things that happened at the moment it ended.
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

// statesAreImmutable checks that no move changes an earlier state. It applies two moves to each
// state, as previews do, so that states that share a slice would overwrite one another.
func statesAreImmutable(t *testing.T, gen randomgame.Generator, steps []randomgame.Step) {
	var states []game.State
	var dumps []string
	keep := func(state game.State) {
		states, dumps = append(states, state), append(dumps, randomgame.Dump(t, state))
	}
	for _, step := range steps {
		keep(step.Before)
	}
	for _, step := range steps {
		for _, move := range []game.Object{step.Move, gen.Move(step.Before)} {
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

func noticesHaveMessages(printer text.Printer) func(*testing.T, randomgame.Generator, []randomgame.Step) {
	return func(t *testing.T, gen randomgame.Generator, steps []randomgame.Step) {
		check := func(message string) {
			if strings.Contains(message, text.Missing) || strings.Contains(message, "<no value>") {
				t.Errorf("a message is incomplete: %q", message)
			}
		}
		for _, step := range steps {
			for _, notice := range step.Notices {
				check(printer.Notice(notice))
				check(printer.LCD().Notice(notice))
			}
			if _, _, err := step.After.Apply(randomgame.Pick(gen, steps).Move); err != nil {
				check(printer.Error(err))
				check(printer.LCD().Error(err))
			}
		}
	}
}
