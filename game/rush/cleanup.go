package rush

import "souschef/game"

// Sheet is the record of one round: its event, its orders and its wages.
type Sheet struct {
	Round      int    `json:"round"`
	EventDrawn bool   `json:"event_drawn"`
	Event      string `json:"event,omitempty"`
	// Reminder is what the event does, in the players' words.
	Reminder string `json:"reminder,omitempty"`
	// Effect is what the event changed in the figures that the box keeps.
	Effect Effect `json:"effect,omitzero"`
	// Target is this round's share of the [Pace], as it was when the round started.
	Target Goal `json:"target,omitzero"`

	// Counted is set once the real coins have been counted.
	Counted bool `json:"counted"`
	// Tallied is set if the totals were read off the table. The rewards and the unfinished
	// orders are then unknown, and Praise or Complaints is the whole change in prestige.
	Tallied bool `json:"tallied,omitempty"`
	// TimerOnly is set on a round that was settled in a timer game. Its Settlement has only the wages.
	TimerOnly bool `json:"timer_only,omitempty"`

	// Served counts the orders served. They earned Rewards in coins and Praise in prestige.
	Served  int `json:"served"`
	Rewards int `json:"rewards"`
	Praise  int `json:"praise"`
	// Unfinished counts the orders not finished, and Quick those among them that were
	// quick-served with a mistake. They cost Complaints in prestige.
	Unfinished int `json:"unfinished"`
	Quick      int `json:"quick"`
	Complaints int `json:"complaints"`

	// Activity is nil until the bell, and stays nil if no placement was logged.
	Activity *Activity `json:"activity,omitempty"`
	// Settlement is nil until wages are paid.
	Settlement *Settlement `json:"settlement,omitempty"`
}

// Settlement is the payment of a round's wages, with the totals before and after it.
type Settlement struct {
	// Office is the coins in the office before rewards, and Cash is the coins before wages.
	Office int `json:"office"`
	Cash   int `json:"cash"`
	// Wages are in the order of payment. Bill is their sum, and Paid is how much of it was paid.
	Wages []Wage `json:"wages"`
	Bill  int    `json:"bill"`
	Paid  int    `json:"paid"`
	// Unpaid glasses cost one prestige each.
	Unpaid []string `json:"unpaid"`

	// Earned is what the round earned before wages, less any spending. Ahead is how far that
	// is above the round's Target, and is negative if it falls short.
	Earned Goal `json:"earned,omitzero"`
	Ahead  Goal `json:"ahead,omitzero"`

	PrestigeBefore int `json:"prestige_before"`
	// BonusChange is the number of cards to draw or, if negative, to return.
	BonusChange int `json:"bonus_change"`

	// The team's totals afterwards.
	Coins    int `json:"coins"`
	Prestige int `json:"prestige"`
	Orders   int `json:"orders"`
}

// Penalty is the prestige that the unpaid glasses cost.
func (s Settlement) Penalty() int { return len(s.Unpaid) }

// PrestigeChanges lists the round's changes to the team's prestige: for served orders,
// for unfinished ones and, once the round is settled, for unpaid glasses. A loss is
// negative.
func (s Sheet) PrestigeChanges() []int {
	changes := []int{s.Praise, -s.Complaints}
	if s.Settlement != nil {
		changes = append(changes, -s.Settlement.Penalty())
	}
	return changes
}

// owner returns the name of the player whose order it was, or "" if the move does not say.
func (s *state) owner(move game.Object) (game.Name, error) {
	if !move.Has(ownerField.Name) {
		return "", nil
	}
	if err := number(ownerField.Name, 1, len(s.players)).Check(move[ownerField.Name]); err != nil {
		return "", err
	}
	return game.Name(s.players[move.Int(ownerField.Name)-1]), nil
}

func (s *state) served(move game.Object) ([]game.Notice, error) {
	owner, err := s.owner(move)
	if err != nil {
		return nil, err
	}
	orders, coins, prestige := move.IntOr("orders", 1), move.Int("coins"), move.Int("prestige")
	s.sheet.Served += orders
	s.sheet.Rewards += coins
	s.sheet.Praise += prestige
	s.orders += orders
	s.prestige += prestige
	args := game.Object{"name": owner, "count": orders, "coins": coins, "prestige": prestige, "economy": s.economy}
	return []game.Notice{{Code: "served", Args: args, Cue: game.CueServed}}, nil
}

func (s *state) unfinished(move game.Object) ([]game.Notice, error) {
	owner, err := s.owner(move)
	if err != nil {
		return nil, err
	}
	orders, quick := move.Int("orders"), move.Int("quick")
	if quick > orders {
		return nil, game.RefuseBecause(game.BadMove, "too-many-quick", game.Object{"orders": orders, "quick": quick})
	}
	lost := orders + quick
	s.sheet.Unfinished += orders
	s.sheet.Quick += quick
	s.sheet.Complaints += lost
	s.prestige -= lost
	return notice("unfinished", game.Object{"name": owner, "count": orders, "quick": quick, "lost": lost, "economy": s.economy}), nil
}

func (s *state) settle(move game.Object) ([]game.Notice, error) {
	if s.timer {
		return s.settleTimer(move)
	}
	if move.Has("won") {
		return nil, game.RefuseBecause("wrong-mode", "box-judges", nil)
	}
	wages, err := s.chosenWages(move)
	if err != nil {
		return nil, err
	}
	settlement := &Settlement{Office: s.officeCoins, Cash: s.coins(), Wages: wages, PrestigeBefore: s.opening.Prestige, Earned: s.totals().minus(s.opening)}
	settlement.Ahead = settlement.Earned.minus(s.sheet.Target)
	settlement.Bill, settlement.Paid = sumWages(wages)
	setCoinsLeft(wages, settlement.Cash)
	s.pay(wages)
	s.clearBoard()
	settlement.Unpaid = s.glassesWith(away)
	s.officeCoins = settlement.Cash - settlement.Paid
	s.prestige -= settlement.Penalty()
	var chores []game.Notice
	settlement.BonusChange, chores = s.updateBonusCards()
	settlement.Coins, settlement.Prestige, settlement.Orders = s.officeCoins, s.prestige, s.orders
	s.sheet.Settlement = settlement
	s.settled = appendCopy(s.settled, s.sheet)

	notices := notice("settle", game.Object{
		"round": s.sheet.Round, "paid": settlement.Paid, "bill": settlement.Bill, "coins": s.officeCoins, "prestige": s.prestige, "economy": s.economy,
	})
	if len(settlement.Unpaid) > 0 {
		notices = append(notices, notice("unpaid", game.Object{"glasses": describe(s.labels, settlement.Unpaid...), "count": len(settlement.Unpaid)})...)
	}
	if s.collapsed() || s.lastRound() {
		s.phase = Over
		s.missed = s.lossReasons(move.Bool("special"))
		s.won = len(s.missed) == 0
		return append(notices, s.verdict()), nil
	}
	s.beginRound()
	return append(notices, chores...), nil
}

func (s *state) fix(move game.Object) ([]game.Notice, error) {
	s.officeCoins = move.IntOr("coins", s.officeCoins)
	s.prestige = move.IntOr("prestige", s.prestige)
	s.orders = move.IntOr("orders", s.orders)
	notices := notice("fix", game.Object{"coins": s.officeCoins, "prestige": s.prestige, "orders": s.orders, "economy": s.economy})
	_, chores := s.updateBonusCards()
	return append(notices, chores...), nil
}
