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

// longestWalk is the most moves that a random game tries.
const longestWalk = 150

// Step is one accepted move of a random game.
type Step struct {
	Before, After game.State
	Move          game.Object
	Notices       []game.Notice
}

// Walk plays a random game for each seed, and hands its steps to check.
func Walk(t *testing.T, rules game.Rules, check func(t *testing.T, d Dice, steps []Step)) {
	t.Helper()
	EachSeed(t, func(t *testing.T, d Dice) {
		setup := d.Setup(rules)
		state, err := rules.Start(setup)
		if err != nil {
			t.Fatalf("the set-up %v fits the form, but: %v", setup, err)
		}
		var steps []Step
		for range longestWalk {
			if _, over := state.Result(); over {
				break
			}
			move := d.Move(state)
			after, notices, err := state.Apply(move)
			if Refused(t, err) {
				continue
			}
			// Most chances to end are passed over, or few games would get far.
			if _, ends := after.Result(); !ends || d.IntN(4) == 0 {
				steps = append(steps, Step{state, after, move, notices})
				state = after
			}
		}
		if len(steps) == 0 {
			t.Fatalf("no move was accepted after the set-up %v", setup)
		}
		check(t, d, steps)
	})
}

// EachSeed runs a subtest with the dice of each seed.
func EachSeed(t *testing.T, test func(*testing.T, Dice)) {
	t.Helper()
	for seed := range *seeds {
		t.Run(fmt.Sprint("seed=", seed), func(t *testing.T) { test(t, NewDice(seed)) })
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
