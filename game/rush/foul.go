package rush

import "souschef/game"

// judge refuses a fault where the box is the only sand. Otherwise the table is
// right, and the fault is only counted.
func (s *state) judge(what game.Notice, fault *game.RefusalError) ([]game.Notice, error) {
	switch {
	case fault == nil:
		return []game.Notice{what}, nil
	case s.strict:
		return nil, fault
	}
	s.fouls++
	s.tally.fouls++
	return append([]game.Notice{what}, notice("foul", game.Object{"why": game.Term(fault.Code)})...), nil
}

func (s *state) glassFault(glass int) *game.RefusalError {
	switch {
	case glass == unnamed:
		return nil
	case s.staff[glass].standing != atWork:
		return game.Refuse("glass-away", game.Object{"glass": s.staff[glass].glass})
	}
	return s.sandFault(stand{glass: glass, emptyAt: s.staff[glass].emptyAt})
}

func (s *state) sandFault(of stand) *game.RefusalError {
	if of.emptyAt <= s.elapsed {
		return nil
	}
	return game.Refuse("sand-running", game.Object{"glass": s.glassName(of.glass), "left": of.emptyAt - s.elapsed})
}

func (s *state) spaceFault(t turn) *game.RefusalError {
	args := game.Object{"at": game.Term(t.at.String())}
	if t.at.number == 0 {
		switch _, known := s.printed[t.at.location]; {
		case !known:
			return nil
		case len(s.usableSpaces(t.at.location)) == 0:
			return game.Refuse("space-closed", args)
		}
		return game.Refuse("space-taken", args)
	}
	if !s.usable(t.at) {
		return game.Refuse("space-closed", args)
	}
	if there, taken := s.standOn(t.at); taken && !s.makesWay(there, t) {
		return game.Refuse("space-taken", args)
	}
	return nil
}

// makesWay reports whether the glass on a space is no obstacle to a turn.
func (s *state) makesWay(there stand, t turn) bool {
	if t.glass != unnamed && t.glass == there.glass {
		return true
	}
	// An unnamed glass on an empty one's space may well be that one, turned again.
	return there.emptyAt <= s.elapsed && (!s.strict || t.glass == unnamed)
}
