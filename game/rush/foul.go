package rush

import "souschef/game"

// refuseOrFoul refuses a faulty move in a strict game, which has no real hourglasses.
// Any other game accepts the move and counts a foul.
func (s *state) refuseOrFoul(what game.Notice, fault *game.RefusalError) ([]game.Notice, error) {
	switch {
	case fault == nil:
		return []game.Notice{what}, nil
	case s.strict:
		return nil, fault
	}
	s.fouls++
	s.counts.fouls++
	return append([]game.Notice{what}, notice("foul", game.Object{"why": game.Term(fault.Code)})...), nil
}

func (s *state) glassFault(glass int) *game.RefusalError {
	switch {
	case glass == unnamed:
		return nil
	case s.staff[glass].status != atWork:
		return game.Refuse("glass-away", game.Object{"glass": s.label(glass)})
	}
	return s.sandFault(placement{glass: glass, emptyAt: s.staff[glass].emptyAt})
}

func (s *state) sandFault(p placement) *game.RefusalError {
	if p.emptyAt <= s.elapsed {
		return nil
	}
	return game.Refuse("sand-running", game.Object{"glass": s.label(p.glass), "left": p.emptyAt - s.elapsed})
}

func (s *state) spaceFault(t glassMove) *game.RefusalError {
	args := game.Object{"at": game.Term(t.at.String())}
	if t.at.number == 0 {
		switch _, known := s.spaceCounts[t.at.location]; {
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
	if there, taken := s.placementOn(t.at); taken && !s.canReplace(there, t) {
		return game.Refuse("space-taken", args)
	}
	return nil
}

// canReplace reports whether t may use the space that another placement is on.
func (s *state) canReplace(there placement, t glassMove) bool {
	if t.glass != unnamed && t.glass == there.glass {
		return true
	}
	// An unnamed glass on an empty glass's space may be the same glass, turned again,
	// so even a strict game allows it.
	return there.emptyAt <= s.elapsed && (!s.strict || t.glass == unnamed)
}
