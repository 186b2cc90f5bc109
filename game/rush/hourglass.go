package rush

import (
	"cmp"
	"slices"
	"time"

	"souschef/game"
)

// unnamed is the index of a glass that a switch detected but no key identified.
const unnamed = -1

// placement is a glass on the board.
type placement struct {
	at space
	// glass is an index in staff, or unnamed.
	glass int
	// emptyAt is when its sand runs out.
	emptyAt time.Duration
}

// glassMove is the glass and the space of a place or lift move. Either may be unknown.
type glassMove struct {
	glass int
	// at is zero if only the glass is known.
	at space
}

func (s *state) readGlassMove(move game.Object, parseAt func(field, name string) (space, error)) (gm glassMove, err error) {
	if !move.Has("glass") && !move.Has("at") {
		return gm, game.RefuseBecause(game.BadMove, "glass-or-space", game.Object{"move": move.Name()})
	}
	gm.glass = unnamed
	if move.Has("glass") {
		if gm.glass, err = s.findGlass("glass", move.Text("glass")); err != nil {
			return gm, err
		}
	}
	if move.Has("at") {
		gm.at, err = parseAt("at", move.Text("at"))
	}
	return gm, err
}

func (s *state) place(move game.Object) ([]game.Notice, error) {
	if move.Bool("found") {
		return s.placeFound(move)
	}
	gm, err := s.readGlassMove(move, s.parseSpaceOrLocation)
	if err != nil {
		return nil, err
	}
	gm.at = s.chooseSpace(gm)
	var again *placement
	if occupant, taken := s.placementOn(gm.at); taken && move.Bool("again") && (gm.glass == unnamed || occupant.glass == unnamed) {
		again, gm.glass = &occupant, max(gm.glass, occupant.glass)
	}
	fault := s.glassFault(gm.glass)
	if fault == nil && again != nil {
		fault = s.sandFault(*again)
	} else if fault == nil {
		fault = s.spaceFault(gm)
	}
	notices, err := s.refuseOrFoul(s.glassNotice("place", gm), fault)
	if err != nil {
		return nil, err
	}

	s.takeOffBoard(gm)
	s.countAction(gm)
	emptyAt := s.elapsed + s.sand
	if gm.glass != unnamed {
		s.staff[gm.glass].emptyAt = emptyAt
	}
	if gm.glass == unnamed && gm.at.number == 0 {
		s.makeRoomAt(gm.at)
	}
	if gm.at.location != "" {
		s.board = append(s.board, placement{gm.at, gm.glass, emptyAt})
	}
	return notices, nil
}

// makeRoomAt prepares for an unnamed glass that is placed at a location but on no
// particular space. The box cannot detect when such a glass leaves. So it removes the
// oldest one there if its sand has run out, or if the location would otherwise hold more
// glasses than the game has.
func (s *state) makeRoomAt(location space) {
	var present []placement
	for _, p := range s.board {
		if p.at == location && p.glass == unnamed {
			present = append(present, p)
		}
	}
	if len(present) > 0 && (present[0].emptyAt <= s.elapsed || len(present) >= len(s.staff)) {
		s.remove(present[0])
	}
}

// remove takes one placement off the board, even if there are two identical ones.
func (s *state) remove(p placement) {
	if i := slices.Index(s.board, p); i >= 0 {
		s.board = slices.Delete(slices.Clone(s.board), i, i+1)
	}
}

// placeFound records a glass that was put down while the clock was stopped. That counts
// as neither an action nor a foul, and its sand is unknown.
func (s *state) placeFound(move game.Object) ([]game.Notice, error) {
	if !move.Has("at") || move.Has("glass") {
		return nil, game.RefuseBecause(game.BadMove, "found-needs-space", nil)
	}
	gm, err := s.readGlassMove(move, s.parseSpace)
	if err != nil {
		return nil, err
	}
	s.takeOffBoard(gm)
	s.board = slices.Insert(s.board, 0, placement{at: gm.at, glass: unnamed})
	return []game.Notice{s.glassNotice("found", gm)}, nil
}

func (s *state) lift(move game.Object) ([]game.Notice, error) {
	gm, err := s.readGlassMove(move, s.parseSpaceOrUnsized)
	if err != nil {
		return nil, err
	}
	occupant, taken := s.placementOn(gm.at)
	if gm.glass == unnamed {
		if occupant, taken = s.firstToLift(gm.at); taken {
			gm.glass = occupant.glass
		}
	}
	var fault *game.RefusalError
	if !move.Bool("found") {
		fault = cmp.Or(s.glassFault(gm.glass), s.sandFault(occupant))
	}
	notices, err := s.refuseOrFoul(s.glassNotice("lift", gm), fault)
	if err != nil {
		return nil, err
	}
	if s.takeOffBoard(gm); taken {
		s.remove(occupant)
	}
	return notices, nil
}

// firstToLift returns the glass on a space or, for a location as a whole, the oldest
// glass there. It prefers an unnamed glass, since the others can be lifted by name.
func (s *state) firstToLift(at space) (first placement, taken bool) {
	for _, p := range s.board {
		if p.at == at && (!taken || p.glass == unnamed && first.glass != unnamed) {
			first, taken = p, true
		}
	}
	return first, taken
}

// chooseSpace returns the space for a glass: the one that the move names, or else the
// location's first free one. If the location is full and the game is not strict, a glass
// must have been lifted without being logged, so it returns the space of the one that
// has been there longest.
func (s *state) chooseSpace(gm glassMove) space {
	if _, known := s.spaceCounts[gm.at.location]; gm.at.number > 0 || !known {
		return gm.at
	}
	longest := placement{at: gm.at}
	for _, at := range s.usableSpaces(gm.at.location) {
		occupant, taken := s.placementOn(at)
		if !taken || gm.glass != unnamed && occupant.glass == gm.glass {
			return at
		}
		if !s.strict && (longest.at == gm.at || occupant.emptyAt < longest.emptyAt) {
			longest = occupant
		}
	}
	return longest.at
}

func (s *state) placementOn(at space) (occupant placement, taken bool) {
	if i := slices.IndexFunc(s.board, func(p placement) bool { return p.at == at }); i >= 0 && at.number > 0 {
		return s.board[i], true
	}
	return placement{}, false
}

// takeOffBoard takes gm's glass off the board, and whatever is on its space.
func (s *state) takeOffBoard(gm glassMove) {
	s.board = slices.DeleteFunc(slices.Clone(s.board), func(p placement) bool {
		return gm.glass != unnamed && p.glass == gm.glass || gm.at.number > 0 && p.at == gm.at
	})
}

// glassName returns the name of a glass, or "" for an unnamed one.
func (s *state) glassName(glass int) string {
	if glass == unnamed {
		return ""
	}
	return s.staff[glass].glass
}

func (s *state) glassNotice(code string, gm glassMove) game.Notice {
	return game.Notice{Code: code, Args: game.Object{"glass": s.label(gm.glass), "id": s.glassName(gm.glass), "at": game.Term(gm.at.String())}}
}

// sandEnds lists the moments at which the sand of some glass runs out.
func (s *state) sandEnds() []time.Duration {
	ends := make([]time.Duration, 0, len(s.staff)+len(s.board))
	for _, w := range s.staff {
		ends = append(ends, w.emptyAt)
	}
	for _, p := range s.board {
		ends = append(ends, p.emptyAt)
	}
	return ends
}
