package rush

import "souschef/game"

// updateBonusCards gives the team one card for each mark that its prestige has
// reached, and returns the change in its number of cards.
func (s *state) updateBonusCards() (change int) {
	earned := 0
	for _, mark := range s.bonusAt {
		if s.prestige >= mark {
			earned++
		}
	}
	change, s.bonusCards = earned-s.bonusCards, earned
	return change
}

func bonusNotices(change int) []game.Notice {
	switch {
	case change > 0:
		return []game.Notice{{Code: "bonus-draw", Args: game.Object{"count": change}, Cue: game.CueChore}}
	case change < 0:
		return []game.Notice{{Code: "bonus-return", Args: game.Object{"count": -change}, Cue: game.CueChore}}
	}
	return nil
}
