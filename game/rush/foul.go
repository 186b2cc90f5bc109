package rush

import "souschef/game"

// refuseOrFoul refuses a faulty move in a strict game, which has no real hourglasses.
// Any other game accepts the move and counts a foul.
func (s *state) refuseOrFoul(moveNotice game.Notice, fault *game.RefusalError) ([]game.Notice, error) {
	switch {
	case fault == nil:
		return []game.Notice{moveNotice}, nil
	case s.strict:
		return nil, fault
	}
	s.fouls++
	s.counts.fouls++
	return append([]game.Notice{moveNotice}, notice("foul", game.Object{"why": game.Term(fault.Code)})...), nil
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

func (s *state) spaceFault(gm glassMove) *game.RefusalError {
	args := game.Object{"at": game.Term(gm.at.String())}
	if gm.at.number == 0 {
		switch _, known := s.spaceCounts[gm.at.location]; {
		case !known:
			return nil
		case len(s.usableSpaces(gm.at.location)) == 0:
			return game.Refuse("space-closed", args)
		}
		return game.Refuse("space-taken", args)
	}
	if !s.usable(gm.at) {
		return game.Refuse("space-closed", args)
	}
	if occupant, taken := s.placementOn(gm.at); taken && !s.canReplace(occupant, gm) {
		return game.Refuse("space-taken", args)
	}
	return nil
}

// canReplace reports whether gm may use a space that is occupied.
func (s *state) canReplace(occupant placement, gm glassMove) bool {
	if gm.glass != unnamed && gm.glass == occupant.glass {
		return true
	}
	// An unnamed glass on the space of one that has run out may be the same glass, turned
	// again, so even a strict game allows it.
	return occupant.emptyAt <= s.elapsed && (!s.strict || gm.glass == unnamed)
}
