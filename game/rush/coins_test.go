package rush_test

import (
	"testing"

	"souschef/device/testkit/randomgame"
	"souschef/game"
	"souschef/game/rush"
)

// ledger works out the office's coins from the moves alone.
type ledger struct {
	till, rewards int
	counted       bool
}

func (l *ledger) enter(move game.Object) {
	change := 0
	switch move.Name() {
	case "draw":
		change = move.Int("orders")
	case "tip":
		change = 1
	case "buy":
		change = -1
	case "rehire":
		change = -2
	case "upgrade", "repair":
		change = -move.Int("cost")
	case "served":
		l.rewards += move.Int("coins")
	case "count":
		l.till, l.counted = move.Int("coins"), true
	case "tally":
		*l = ledger{till: move.Int("coins"), counted: true}
	case "fix":
		l.till = move.IntOr("coins", l.till)
	}
	if !l.counted {
		l.till = max(l.till+change, 0)
	}
}

func TestKitchenRushCoinsBalance(t *testing.T) {
	randomgame.Walk(t, rush.Rules{}, func(t *testing.T, _ randomgame.Generator, steps []randomgame.Step) {
		books := ledger{till: steps[0].Before.View().(rush.View).Coins}
		for _, step := range steps {
			before, after := step.Before.View().(rush.View), step.After.View().(rush.View)
			if after.TimerOnly() {
				return
			}
			books.enter(step.Move)
			if step.Move.Name() == "settle" {
				books = ledger{till: books.till + books.rewards - wagesPaid(t, before, after)}
			}
			if want := books.till + books.rewards; after.Coins != want || want < 0 {
				t.Fatalf("after %v the office holds %d, and the books say %d", step.Move, after.Coins, want)
			}
		}
	})
}

// wagesPaid returns what left the office at a settlement: the bill, less what is still owed.
func wagesPaid(t *testing.T, before, after rush.View) int {
	t.Helper()
	owed := after.WageBill
	if after.Economy {
		owed -= len(after.Staff) * after.Wage
	}
	if want := before.Prestige - len(after.Unpaid); after.Prestige != want {
		t.Errorf("with %v unpaid, prestige is %d, want %d", after.Unpaid, after.Prestige, want)
	}
	for _, wage := range after.Settled[len(after.Settled)-1].Settlement.Wages {
		if !wage.Paid && wage.Coins <= after.Coins {
			t.Errorf("%s leaves for want of %d, with %d in the office", wage.Glass, wage.Coins, after.Coins)
		}
	}
	return before.WageBill - owed
}
