package rush

// Pace is what must still be earned to win.
type Pace struct {
	// Rounds counts the rounds that are not yet settled.
	Rounds int `json:"rounds"`
	Orders int `json:"orders"`
	// Coins include every wage that is still to be paid.
	Coins    int `json:"coins"`
	Prestige int `json:"prestige"`
}

// pace returns what must still be earned, or nil in a timer game and after the end.
func (s *state) pace() *Pace {
	if s.timer || s.phase == Over {
		return nil
	}
	needed := s.needed()
	pace := &Pace{Rounds: s.rounds - len(s.settled), Orders: needed.Orders, Prestige: needed.Prestige}
	if s.economy {
		laterWages := (pace.Rounds - 1) * len(s.glassesWith(atWork, away)) * s.usualTerms.wage
		pace.Coins = max(s.fullGoal().Coins+s.wageBill()+laterWages-s.coins(), 0)
	}
	return pace
}

// target returns this round's even share of the pace, with at least enough coins for its wages.
func (s *state) target() Goal {
	pace := s.pace()
	if pace == nil {
		return Goal{}
	}
	share := func(n int) int { return (n + pace.Rounds - 1) / pace.Rounds }
	return Goal{Orders: share(pace.Orders), Coins: max(share(pace.Coins), s.wageBill()-s.coins()), Prestige: share(pace.Prestige)}
}

func (s *state) wageBill() int {
	bill, _ := sumWages(s.wagesDue())
	return bill
}

func (s *state) totals() Goal { return Goal{Orders: s.orders, Coins: s.coins(), Prestige: s.prestige} }

func (g Goal) minus(other Goal) Goal {
	return Goal{Orders: g.Orders - other.Orders, Coins: g.Coins - other.Coins, Prestige: g.Prestige - other.Prestige}
}

func (g Goal) plus(other Goal) Goal {
	return Goal{Orders: g.Orders + other.Orders, Coins: g.Coins + other.Coins, Prestige: g.Prestige + other.Prestige}
}
