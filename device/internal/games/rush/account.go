package rush

import (
	"slices"

	"souschef/game"
	"souschef/game/rush"
)

// account is a settled round, with the players' names to explain it.
type account struct {
	rush.Sheet
	view rush.View
}

// lastAccount gives the account of the last round that was settled.
func lastAccount(v rush.View) *account { return &account{v.Settled[len(v.Settled)-1], v} }

// previewAccount settles the round in a dry run.
func previewAccount(state game.State, settle game.Object) (*account, error) {
	after, _, err := state.Apply(settle)
	if err != nil {
		return nil, err
	}
	v, _ := after.View().(rush.View)
	return lastAccount(v), nil
}

// Collapsed reports whether the game ended early for lack of prestige.
func (a account) Collapsed() bool { return slices.Contains(a.view.Missed, "collapse") }

// Economy reports whether there were wages.
func (a account) Economy() bool { return a.view.Economy }

// Player names a seat, or gives "" for the helpers.
func (a account) Player(seat int) string {
	if seat == 0 {
		return ""
	}
	return a.view.Players[seat-1]
}

// Owner names whose a glass is, or gives "" for a helper.
func (a account) Owner(glass string) string {
	return a.Player(a.view.Glasses[slices.IndexFunc(a.view.Glasses, func(g rush.Glass) bool { return g.Name == glass })].Seat)
}
