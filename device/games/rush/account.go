package rush

import (
	"slices"

	"souschef/device/web/page/ui"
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
func (a account) Owner(glass string) string { return ownerOf(a.view, glassOf(a.view, glass)) }

// wageRow is one line of the table of wages.
type wageRow struct {
	Glass         game.Notice
	Tint          string
	Arrears, Paid bool
	Coins         int
}

// Wages gives the rows that explain each wage.
func (a account) Wages() ui.Fragment {
	rows := make([]wageRow, len(a.Settlement.Wages))
	for i, wage := range a.Settlement.Wages {
		rows[i] = wageRow{a.view.Labels[wage.Glass], tint(glassOf(a.view, wage.Glass).Colour), wage.Group == "arrears", wage.Paid, wage.Coins}
	}
	return ui.Fragment{Template: "wages", Input: rows}
}

// Unnumbered tells the glass by owner and colour, since one player's are all alike.
func (w wageRow) Unnumbered() game.Notice {
	return game.Notice{Code: w.Glass.Code, Args: w.Glass.Args.With("number", 0)}
}

// Away tells the glasses that are unpaid after it.
func (a account) Away() []game.Notice { return a.view.Describe(a.Settlement.Unpaid...) }

// chores tell how to make the table match it. They name totals, so that doing one twice is noticed.
func (a account) chores() []game.Notice {
	if !a.Economy() {
		return nil
	}
	closed := a.Settlement
	chores := []game.Notice{{Code: "chore/office", Args: game.Object{"count": closed.Coins}}}
	if a.Tallied && closed.Paid > 0 {
		chores[0] = game.Notice{Code: "chore/coins-out", Args: game.Object{"count": closed.Paid, "exact": true, "total": closed.Coins}}
	}
	if !a.Tallied || closed.Penalty() > 0 {
		chores = append(chores, game.Notice{Code: "chore/prestige", Args: game.Object{"prestige": closed.Prestige}})
	}
	var back, leaving []string
	for _, wage := range closed.Wages {
		switch wasAway := wage.Group == "arrears"; {
		case wasAway && wage.Paid:
			back = append(back, wage.Glass)
		case !wasAway && !wage.Paid:
			leaving = append(leaving, wage.Glass)
		}
	}
	for _, glasses := range a.view.Describe(back...) {
		chores = append(chores, game.Notice{Code: "chore/glass-in", Args: game.Object{"glass": glasses}})
	}
	for _, glasses := range a.view.Describe(leaving...) {
		chores = append(chores, game.Notice{Code: "chore/glass-out", Args: game.Object{"glass": glasses}})
	}
	return chores
}
