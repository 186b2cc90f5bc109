package rush

import "souschef/game"

func (s *state) logTimerOnly(game.Object) ([]game.Notice, error) {
	if s.timer {
		return nil, refuseTimerOnly()
	}
	s.timer, s.bonus = true, nil // Without the prestige, the box cannot tell which cards stay.
	return notice("timer-only", nil), nil
}

func refuseTimerOnly() error { return game.RefuseBecause("wrong-mode", "timer-only", nil) }

// unlessTimerOnly wraps a move that changes the totals, and refuses it in a timer game.
func unlessTimerOnly(apply applyFunc) applyFunc {
	return func(s *state, move game.Object) ([]game.Notice, error) {
		if s.timer {
			return nil, refuseTimerOnly()
		}
		return apply(s, move)
	}
}

// settleTimer settles a round of a timer game, and assumes that everyone is paid. The
// box knows no totals, so the players enter the verdict.
func (s *state) settleTimer(move game.Object) ([]game.Notice, error) {
	switch {
	case move.Has("unpaid") || move.Has("special"):
		return nil, refuseTimerOnly()
	case s.lastRound() && !move.Has("won"):
		return nil, game.RefuseMissing(game.BadMove, "won", move)
	case !s.lastRound() && move.Has("won"):
		return nil, game.RefuseBecause(game.BadMove, "won-too-soon", nil)
	}
	wages := s.wagesDue()
	for i := range wages {
		wages[i].Paid = true
	}
	s.pay(wages)
	s.clearBoard()
	bill, _ := sumWages(wages)
	s.sheet.TimerOnly = true
	s.sheet.Settlement = &Settlement{Wages: wages, Bill: bill, Paid: bill, Unpaid: []string{}}
	s.settled = appendCopy(s.settled, s.sheet)

	notices := notice("settle-timer", game.Object{"round": s.sheet.Round, "bill": bill})
	if s.lastRound() {
		s.phase, s.won = Over, move.Bool("won")
		return append(notices, s.verdict()), nil
	}
	s.beginRound()
	return notices, nil
}

func (s *state) lastRound() bool { return s.sheet.Round == s.rounds }
