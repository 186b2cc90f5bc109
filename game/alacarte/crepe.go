package alacarte

import "souschef/game"

// crepeTurnSteps counts the steps of a crêpe turn: a roll, a flip, and a second flip if
// the first missed.
const crepeTurnSteps = 3

// mayUseCrepe reports whether a player may take the crêpe, which is allowed once a game
// and not as the first dish.
func (s *state) mayUseCrepe(who int) bool {
	return !s.cooks[who].crepeUsed && (s.cooks[who].hasPicked || s.scoreOnly)
}

func (s *state) placeCrepe(who int, _ game.Object) error {
	if err := s.checkCanPick(who); err != nil {
		return err
	}
	if !s.mayUseCrepe(who) {
		return s.refuse("no-crepe", who)
	}
	s.cooks[who].pan.dish, s.cooks[who].crepeUsed = &crepe, true
	s.notify("crepe", who, nil)
	if who == s.turn.who {
		s.turn.spoons = 0
		s.notify("crepe-ends-turn", who, nil)
	}
	return nil
}

func (s *state) flip(who int, move game.Object) error {
	if err := s.checkCanCook(who); err != nil {
		return err
	}
	if !s.cooks[who].pan.holdsCrepe() {
		return game.RefuseBecause("no-crepe", "nothing-to-flip", game.Object{"name": s.names[who]})
	}
	if s.turn.crepeSteps == 0 && !s.asPlayed {
		return s.wrongCrepeStep()
	}
	s.spendSpoon()
	s.turn.crepeSteps++
	s.notify("flip", who, game.Object{"landed": move.Bool("landed")})
	if move.Bool("landed") {
		s.serve(who, crepe, false)
	} else if s.turn.crepeSteps >= crepeTurnSteps {
		s.turn.spoons = 0
	}
	return nil
}

func (s *state) wrongCrepeStep() error {
	return game.Refuse("crepe-step", game.Object{"rolled": s.turn.crepeSteps > 0})
}
