package rush

import "souschef/game"

// tally takes the totals as they lie on the table, in place of this clean-up's other entries.
func (s *state) tally(move game.Object) ([]game.Notice, error) {
	coins, prestige, orders := move.Int("coins"), move.Int("prestige"), move.Int("orders")
	sheet := &s.sheet
	sheet.Tallied, sheet.Counted = true, true
	sheet.Served, sheet.Rewards, sheet.Unfinished, sheet.Quick = orders, 0, 0, 0
	gain := prestige - s.opening.Prestige
	sheet.Praise, sheet.Complaints = max(gain, 0), max(-gain, 0)
	s.officeCoins, s.prestige, s.orders = coins, prestige, s.opening.Orders+orders
	return notice("tally", game.Object{"coins": coins, "prestige": prestige, "count": orders, "economy": s.economy}), nil
}

// untilTallied is for the moves that a tally has already counted.
func untilTallied(apply effect) effect {
	return withSums(func(s *state, move game.Object) ([]game.Notice, error) {
		if s.sheet.Tallied {
			return nil, game.Refuse("tallied", nil)
		}
		return apply(s, move)
	})
}

// tallyOffer starts from what has been entered, or else from a round like the last one.
func (s *state) tallyOffer() game.Offer {
	guess := Goal{Orders: s.sheet.Served, Coins: s.coins(), Prestige: s.prestige}
	if !s.sheet.Counted && s.sheet.Served+s.sheet.Unfinished == 0 {
		usual := s.sheet.Target
		if last := len(s.settled) - 1; last >= 0 {
			usual = s.settled[last].Settlement.Earned
		}
		guess = Goal{Orders: usual.Orders, Coins: s.opening.Coins + usual.Coins, Prestige: s.opening.Prestige + usual.Prestige}
	}
	cooks := s.cooks()
	// The likely range takes in the guess, so that the box never queries its own proposal.
	figure := func(field string, guess, least, most int) []fieldEdit {
		return []fieldEdit{withDefault(field, guess), withLikely(field, min(least, guess), max(most, guess))}
	}
	edits := figure("orders", guess.Orders, 0, cooks*likelyOrdersPerCook)
	if !s.economy {
		o := offer("tally", append(edits, onlyIf("coins", false), onlyIf("prestige", false))...)
		o.Move = o.Move.With("coins", min(s.coins(), maxTotal)).With("prestige", min(max(s.prestige, -maxCount), maxTotal))
		return o
	}
	edits = append(edits, figure("coins", guess.Coins, s.opening.Coins-likelyFall, s.opening.Coins+cooks*likelyCoinsPerCook)...)
	edits = append(edits, figure("prestige", guess.Prestige, s.opening.Prestige-likelyFall, s.opening.Prestige+cooks*likelyPrestigePerCook)...)
	return offer("tally", edits...)
}

// cooks is how many players the kitchen works like. A solo game is one for two.
func (s *setup) cooks() int { return max(len(s.players), 2) }
