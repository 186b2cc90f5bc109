package rush

import "souschef/game"

const (
	tipCoins      = 1
	shoppingCoins = 1
)

// coins returns the coins in the office, including the rewards during the clean-up.
func (s *state) coins() int {
	if s.phase == Cleanup {
		return s.officeCoins + s.sheet.Rewards
	}
	return s.officeCoins
}

// addCoins updates the office's running total. The total never goes below 0, since
// income may not have been logged. It no longer changes once the real coins have been
// counted.
func (s *state) addCoins(coins int) {
	if !s.sheet.Counted {
		s.officeCoins = max(s.officeCoins+coins, 0)
	}
}

func (s *state) draw(move game.Object) ([]game.Notice, error) {
	s.addCoins(move.Int("orders"))
	return notice("draw", game.Object{"count": move.Int("orders")}), nil
}

func (s *state) tip(game.Object) ([]game.Notice, error) {
	s.addCoins(tipCoins)
	return notice("tip", game.Object{"coins": tipCoins}), nil
}

func (s *state) buy(game.Object) ([]game.Notice, error) {
	s.addCoins(-shoppingCoins)
	return notice("buy", game.Object{"coins": shoppingCoins}), nil
}

func (s *state) count(move game.Object) ([]game.Notice, error) {
	s.officeCoins, s.sheet.Counted = move.Int("coins"), true
	return notice("count", game.Object{"count": s.officeCoins}), nil
}
