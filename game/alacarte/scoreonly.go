package alacarte

import "souschef/game"

// logScoreOnly switches to keeping only the score. It empties the pans, and keeps the trays.
func (s *state) logScoreOnly(int, game.Object) error {
	s.scoreOnly = true
	for who := range s.names {
		c := &s.cooks[who]
		if c.pan.holdsCrepe() && c.pan.ruin() == "" {
			c.crepeUsed = false // The crêpe may still land, and be scored.
		}
		c.pan = pan{}
	}
	s.notices = append(s.notices, game.Notice{Code: "score-only"})
	return nil
}

func (s *state) score(who int, move game.Object) error {
	if !move.Bool("crepe") {
		s.serve(who, Dish{Colour: move.Text("colour"), Points: move.Int("points")}, move.Bool("star"))
		return nil
	}
	if !s.mayUseCrepe(who) {
		return s.refuse("no-crepe", who)
	}
	s.cooks[who].crepeUsed = true
	s.serve(who, crepe, false)
	return nil
}

// joinsLastRoll reports whether a move scores a dish that was finished together
// with the one before it. One roll finishes at most one dish of each player.
func (s *state) joinsLastRoll(move game.Object) bool {
	return move.Bool("same_roll") && s.sameRoll != [maxPlayers]bool{} && !s.sameRoll[move.Int("player")-1]
}

func (s *state) recordRoll(move game.Object) {
	if !s.joinsLastRoll(move) {
		s.sameRoll = [maxPlayers]bool{}
	}
	if move.Name() == "score" && !move.Bool("crepe") {
		s.sameRoll[move.Int("player")-1] = true
	}
}
