package rush

import "souschef/game"

const (
	tipCoins      = 1
	shoppingCoins = 1
)

// coins is all that the office holds.
func (s *state) coins() int {
	if s.phase == Cleanup {
		return s.till + s.sheet.Rewards
	}
	return s.till
}

// earn follows the running figure. It stops at 0, since income may have gone
// unlogged, and a count of the real coins has the last word.
func (s *state) earn(coins int) {
	if !s.sheet.Counted {
		s.till = max(s.till+coins, 0)
	}
}

func (s *state) draw(move game.Object) ([]game.Notice, error) {
	s.earn(move.Int("orders"))
	return notice("draw", game.Object{"count": move.Int("orders")}), nil
}

func (s *state) tip(game.Object) ([]game.Notice, error) {
	s.earn(tipCoins)
	return notice("tip", game.Object{"coins": tipCoins}), nil
}

func (s *state) buy(game.Object) ([]game.Notice, error) {
	s.earn(-shoppingCoins)
	return notice("buy", game.Object{"coins": shoppingCoins}), nil
}

func (s *state) count(move game.Object) ([]game.Notice, error) {
	s.till, s.sheet.Counted = move.Int("coins"), true
	return notice("count", game.Object{"count": s.till}), nil
}
