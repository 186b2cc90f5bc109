package alacarte

import "souschef/game"

const (
	shakerGrains = 15
	shakerSalt   = 5
)

// fullShakers leaves out the salt, which nobody counts.
var fullShakers = Grains{shakerGrains, shakerGrains, shakerGrains, shakerGrains, 0}

func (s *state) shake(who int, move game.Object) error {
	if err := s.checkCanCook(who); err != nil {
		return err
	}
	if s.cooks[who].pan.holdsCrepe() {
		return s.wrongCrepeStep()
	}
	s.spendSpoon()
	if move.Bool("twice") {
		s.spendSpoon()
	}
	s.pour(who, who, "shake", move)
	return nil
}

// pour adds a move's grains to the pan of the player into.
func (s *state) pour(who, into int, code string, move game.Object) {
	fallen, p := readGrains(move.Group("grains")), &s.cooks[into].pan
	if p.dish != nil {
		p.grains = p.grains.plus(fallen)
	}
	s.notify(code, who, p.noticeArgs().With("grains", fallen.Notice()).With("twice", move.Bool("twice")).With("rival", s.names[into]))
	s.notifyIfEmpty(into)
	s.drawFromShakers(fallen)
}

// drawFromShakers subtracts the coloured grains that fell, and adds a notice for each
// shaker that must be refilled.
func (s *state) drawFromShakers(fallen Grains) {
	left := s.shakers.excessOver(fallen)
	for i, spice := range spices {
		if left.counts()[i] == 0 {
			args := game.Object{"spice": game.Term(spice), "grains": shakerGrains, "salt": shakerSalt}
			s.notices = append(s.notices, game.Notice{Code: "refill", Args: args, Cue: game.CueChore})
		}
	}
	s.shakers = left.orElse(fullShakers)
}
