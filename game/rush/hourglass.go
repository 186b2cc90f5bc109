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

func (s *state) readGlassMove(move game.Object, findPlace func(field, name string) (space, error)) (t glassMove, err error) {
	if !move.Has("glass") && !move.Has("at") {
		return t, game.RefuseBecause(game.BadMove, "glass-or-space", game.Object{"move": move.Name()})
	}
	t.glass = unnamed
	if move.Has("glass") {
		if t.glass, err = s.findGlass("glass", move.Text("glass")); err != nil {
			return t, err
		}
	}
	if move.Has("at") {
		t.at, err = findPlace("at", move.Text("at"))
	}
	return t, err
}

func (s *state) place(move game.Object) ([]game.Notice, error) {
	if move.Bool("found") {
		return s.placeFound(move)
	}
	t, err := s.readGlassMove(move, s.findPlace)
	if err != nil {
		return nil, err
	}
	t.at = s.chooseSpace(t)
	var again *placement
	if there, taken := s.placementOn(t.at); taken && move.Bool("again") && (t.glass == unnamed || there.glass == unnamed) {
		again, t.glass = &there, max(t.glass, there.glass)
	}
	fault := s.glassFault(t.glass)
	if fault == nil && again != nil {
		fault = s.sandFault(*again)
	} else if fault == nil {
		fault = s.spaceFault(t)
	}
	notices, err := s.refuseOrFoul(s.glassNotice("place", t), fault)
	if err != nil {
		return nil, err
	}

	s.takeOffBoard(t)
	s.countAction(t)
	emptyAt := s.elapsed + s.sand
	if t.glass != unnamed {
		s.staff[t.glass].emptyAt = emptyAt
	}
	if t.glass == unnamed && t.at.number == 0 {
		s.makeRoomAt(t.at)
	}
	if t.at.location != "" {
		s.board = append(s.board, placement{t.at, t.glass, emptyAt})
	}
	return notices, nil
}

// makeRoomAt is for an unnamed glass that comes to a location as a whole. Nothing tells
// when such a glass moves on, so the oldest there makes way if it has run out, or if
// the location would hold more glasses than the game has.
func (s *state) makeRoomAt(location space) {
	var there []placement
	for _, p := range s.board {
		if p.at == location && p.glass == unnamed {
			there = append(there, p)
		}
	}
	if len(there) > 0 && (there[0].emptyAt <= s.elapsed || len(there) >= len(s.staff)) {
		s.remove(there[0])
	}
}

// remove takes one placement off the board, although two may be alike.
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
	t, err := s.readGlassMove(move, s.findSpace)
	if err != nil {
		return nil, err
	}
	s.takeOffBoard(t)
	s.board = slices.Insert(s.board, 0, placement{at: t.at, glass: unnamed})
	return []game.Notice{s.glassNotice("found", t)}, nil
}

func (s *state) lift(move game.Object) ([]game.Notice, error) {
	t, err := s.readGlassMove(move, s.findStand)
	if err != nil {
		return nil, err
	}
	there, taken := s.placementOn(t.at)
	if t.glass == unnamed {
		if there, taken = s.firstToLift(t.at); taken {
			t.glass = there.glass
		}
	}
	var fault *game.RefusalError
	if !move.Bool("found") {
		fault = cmp.Or(s.glassFault(t.glass), s.sandFault(there))
	}
	notices, err := s.refuseOrFoul(s.glassNotice("lift", t), fault)
	if err != nil {
		return nil, err
	}
	if s.takeOffBoard(t); taken {
		s.remove(there)
	}
	return notices, nil
}

// firstToLift gives the glass on a space or, of those at a location as a whole, the
// oldest. An unnamed one goes first, since the others can be lifted by name.
func (s *state) firstToLift(at space) (first placement, taken bool) {
	for _, p := range s.board {
		if p.at == at && (!taken || p.glass == unnamed && first.glass != unnamed) {
			first, taken = p, true
		}
	}
	return first, taken
}

// chooseSpace gives a location's first free space. If it is full and the game is
// not strict, a glass must have been lifted unlogged, so it gives the space of the
// one that has been there longest.
func (s *state) chooseSpace(t glassMove) space {
	if _, known := s.spaceCounts[t.at.location]; t.at.number > 0 || !known {
		return t.at
	}
	longest := placement{at: t.at}
	for _, at := range s.usableSpaces(t.at.location) {
		there, taken := s.placementOn(at)
		if !taken || t.glass != unnamed && there.glass == t.glass {
			return at
		}
		if !s.strict && (longest.at == t.at || there.emptyAt < longest.emptyAt) {
			longest = there
		}
	}
	return longest.at
}

func (s *state) placementOn(at space) (there placement, taken bool) {
	if i := slices.IndexFunc(s.board, func(p placement) bool { return p.at == at }); i >= 0 && at.number > 0 {
		return s.board[i], true
	}
	return placement{}, false
}

// takeOffBoard takes t's glass off the board, and whatever is on its space.
func (s *state) takeOffBoard(t glassMove) {
	s.board = slices.DeleteFunc(slices.Clone(s.board), func(p placement) bool {
		return t.glass != unnamed && p.glass == t.glass || t.at.number > 0 && p.at == t.at
	})
}

// glassName is "" for an unnamed glass.
func (s *state) glassName(glass int) string {
	if glass == unnamed {
		return ""
	}
	return s.staff[glass].glass
}

func (s *state) glassNotice(code string, t glassMove) game.Notice {
	return game.Notice{Code: code, Args: game.Object{"glass": s.label(t.glass), "id": s.glassName(t.glass), "at": game.Term(t.at.String())}}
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
