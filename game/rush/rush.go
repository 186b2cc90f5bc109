// Package rush holds the rules of Kitchen Rush (first edition) that concern time, staff,
// spaces, money, prestige and the verdict. The food, the plates and the cards stay on
// the table, and are not tracked.
package rush

import (
	"slices"
	"time"

	"souschef/game"
)

// Rules is Kitchen Rush. Its states are [game.Timed], and their view is a [View].
type Rules struct{}

// Name implements [game.Rules].
func (Rules) Name() string { return "rush" }

// Start implements [game.Rules].
func (r Rules) Start(setup game.Object) (game.State, error) {
	resolved, err := game.Resolve(r, setup)
	if err != nil {
		return nil, err
	}
	s := state{setup: newSetup(resolved), timer: resolved.Text("log") == timerLog}
	s.officeCoins = s.layout.coins
	s.staff = s.startingStaff()
	s.beginRound()
	return s, nil
}

// Phase is a part of a round.
type Phase string

// The phases, in the order of play.
const (
	Ready   Phase = "ready"
	Action  Phase = "action"
	Paused  Phase = "paused"
	Cleanup Phase = "cleanup"
	Over    Phase = "over"
)

// state is a game at one moment. A move works on a copy, and must replace any slice that
// it changes, since earlier states share it.
type state struct {
	*setup

	// timer is set once the box keeps only the clock and the wage bill.
	timer bool

	phase   Phase
	elapsed time.Duration
	// terms are this round's length and wage, after its event.
	terms roundTerms
	// sheet is this round so far, and settled are the rounds before it.
	sheet   Sheet
	settled []Sheet

	// officeCoins excludes this round's rewards.
	officeCoins int
	prestige    int
	orders      int
	// opening holds the totals at the start of this round.
	opening Goal
	// bonus holds the team's bonus cards, oldest first.
	bonus []BonusCard

	fouls  int
	counts actionCounts

	staff  []worker
	board  []placement
	bought []string
	broken []space

	won    bool
	missed []string
}

func (s *state) beginRound() {
	s.phase, s.elapsed = Ready, 0
	s.terms, s.counts = s.usualTerms, actionCounts{}
	s.sheet = Sheet{Round: len(s.settled) + 1}
}

// appendCopy appends to a copy, since earlier states share the original.
func appendCopy[T any](items []T, more ...T) []T {
	return append(slices.Clip(items), more...)
}

func notice(code string, args game.Object) []game.Notice {
	return []game.Notice{{Code: code, Args: args}}
}
