package randomgame

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"testing"

	"souschef/game"
)

var seeds = flag.Int("randomgame.seeds", 20, "how many random games each property plays")

// maxMoves is the most moves that a random game tries.
const maxMoves = 150

// Step is one accepted move of a random game.
type Step struct {
	Before, After game.State
	Move          game.Object
	Notices       []game.Notice
}

// Walk plays a random game for each seed, and hands its steps to check.
func Walk(t *testing.T, rules game.Rules, check func(t *testing.T, gen Generator, steps []Step)) {
	t.Helper()
	EachSeed(t, func(t *testing.T, gen Generator) {
		setup := gen.Setup(rules)
		state, err := rules.Start(setup)
		if err != nil {
			t.Fatalf("the set-up %v fits the form, but: %v", setup, err)
		}
		var steps []Step
		for range maxMoves {
			if _, over := state.Result(); over {
				break
			}
			move := gen.Move(state)
			after, notices, err := state.Apply(move)
			if Refused(t, err) {
				continue
			}
			// Skip most moves that would end the game, or few games would get far.
			if _, ends := after.Result(); !ends || gen.IntN(4) == 0 {
				steps = append(steps, Step{state, after, move, notices})
				state = after
			}
		}
		if len(steps) == 0 {
			t.Fatalf("no move was accepted after the set-up %v", setup)
		}
		check(t, gen, steps)
	})
}

// EachSeed runs a subtest for each seed, with a generator that has that seed.
func EachSeed(t *testing.T, test func(*testing.T, Generator)) {
	t.Helper()
	for seed := range *seeds {
		t.Run(fmt.Sprint("seed=", seed), func(t *testing.T) { test(t, NewGenerator(seed)) })
	}
}

// Dump returns the view and the clock of a state, as a string to compare.
func Dump(tb testing.TB, state game.State) string {
	tb.Helper()
	seen := []any{state.View()}
	if timed, ok := state.(game.Timed); ok {
		seen = append(seen, timed.Clock())
	}
	data, err := json.Marshal(seen)
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

// Refused reports whether err is a refusal by the rules. Any other error fails the test.
func Refused(tb testing.TB, err error) bool {
	tb.Helper()
	if _, coded := errors.AsType[*game.RefusalError](err); err != nil && !coded {
		tb.Fatalf("an error with no code: %v", err)
	}
	return err != nil
}
