package rush

import (
	"slices"

	"souschef/game"
)

// Wage is what one glass is due at a clean-up.
type Wage struct {
	Glass string `json:"glass"`
	// Group is "arrears", "helper" or "player". Groups are paid in that order.
	Group string `json:"group"`
	Coins int    `json:"coins"`
	Paid  bool   `json:"paid"`
	// Left is the coins in the office after this wage.
	Left int `json:"left"`
}

// wagesDue lists this round's wages in the order of payment, none yet paid. A
// glass that is away is owed its old wage and earns no new one.
func (s *state) wagesDue() []Wage {
	wages := make([]Wage, 0, len(s.staff))
	if !s.economy {
		return wages
	}
	for _, w := range s.staff {
		if w.status == away {
			wages = append(wages, Wage{Glass: w.glass, Group: "arrears", Coins: w.owed})
		}
	}
	for _, w := range s.staff {
		if w.status == atWork {
			group := "player"
			if w.seat == 0 {
				group = helper
			}
			wages = append(wages, Wage{Glass: w.glass, Group: group, Coins: s.terms.wage})
		}
	}
	return wages
}

// usualWages goes down the list and pays each glass that the office can afford.
func (s *state) usualWages() []Wage {
	wages, cash := s.wagesDue(), s.coins()
	for i, w := range wages {
		if w.Coins <= cash {
			wages[i].Paid = true
			cash -= w.Coins
		}
	}
	return wages
}

// chosenWages returns the wages with the players' choice of who goes unpaid. They may
// choose which glasses leave, but not how many.
func (s *state) chosenWages(move game.Object) ([]Wage, error) {
	usual := s.usualWages()
	if !move.Has("unpaid") {
		return usual, nil
	}
	leaving := game.Items[string](move, "unpaid")
	for _, glass := range leaving {
		if _, err := s.findGlass("unpaid", glass); err != nil {
			return nil, err
		}
	}
	chosen := slices.Clone(usual)
	for i, w := range chosen {
		chosen[i].Paid = !slices.Contains(leaving, w.Glass)
	}
	if len(leaving) != len(unpaidOf(chosen)) || !sameGroupsLeave(usual, chosen) || !spendsAllItCan(chosen, s.coins()) {
		return nil, game.Refuse("bad-unpaid", game.Object{"glasses": describe(s.labels, unpaidOf(usual)...)})
	}
	return chosen, nil
}

func sameGroupsLeave(usual, chosen []Wage) bool {
	surplus := map[string]int{}
	for i, w := range usual {
		if !w.Paid {
			surplus[w.Group]--
		}
		if !chosen[i].Paid {
			surplus[w.Group]++
		}
	}
	return !slices.ContainsFunc(usual, func(w Wage) bool { return surplus[w.Group] != 0 })
}

// spendsAllItCan reports whether the office can afford the paid wages, and none of
// the unpaid ones on top. A choice can fail this only where arrears differ in size.
func spendsAllItCan(wages []Wage, cash int) bool {
	_, paid := sumWages(wages)
	left := cash - paid
	return left >= 0 && !slices.ContainsFunc(wages, func(w Wage) bool { return !w.Paid && w.Coins <= left })
}

// whoMayLeave lists the glasses of each group that cannot be paid in full. It is
// empty if all of those leave anyway, so that there is nothing to choose.
func whoMayLeave(wages []Wage) []string {
	var glasses []string
	for _, w := range wages {
		if slices.ContainsFunc(wages, func(other Wage) bool { return other.Group == w.Group && !other.Paid }) {
			glasses = append(glasses, w.Glass)
		}
	}
	if len(glasses) == len(unpaidOf(wages)) {
		return nil
	}
	slices.Sort(glasses)
	return glasses
}

func (s *state) pay(wages []Wage) {
	s.staff = slices.Clone(s.staff)
	for _, wage := range wages {
		w := &s.staff[slices.IndexFunc(s.staff, func(w worker) bool { return w.glass == wage.Glass })]
		w.status, w.owed = away, wage.Coins
		if wage.Paid {
			w.status, w.owed = atWork, 0
		}
	}
}

// setCoinsLeft records in each wage how many coins the office holds after it.
func setCoinsLeft(wages []Wage, cash int) {
	for i, wage := range wages {
		if wage.Paid {
			cash -= wage.Coins
		}
		wages[i].Left = cash
	}
}

func sumWages(wages []Wage) (bill, paid int) {
	for _, w := range wages {
		bill += w.Coins
		if w.Paid {
			paid += w.Coins
		}
	}
	return bill, paid
}

func unpaidOf(wages []Wage) []string {
	var glasses []string
	for _, w := range wages {
		if !w.Paid {
			glasses = append(glasses, w.Glass)
		}
	}
	return glasses
}
