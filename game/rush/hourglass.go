package rush

import (
	"cmp"
	"slices"
	"time"

	"souschef/game"
)

// unnamed stands for a glass that a switch felt and no key named.
const unnamed = -1

// stand is a glass on the board.
type stand struct {
	at space
	// glass is an index in staff, or unnamed.
	glass int
	// emptyAt is when its sand runs out.
	emptyAt time.Duration
}

// turn is a place or a lift, as far as the box was told of it.
type turn struct {
	glass int
	// at is zero if only the glass is known.
	at space
}

func (s *state) readTurn(move game.Object, findPlace func(field, name string) (space, error)) (t turn, err error) {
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
		return s.find(move)
	}
	t, err := s.readTurn(move, s.findPlace)
	if err != nil {
		return nil, err
	}
	t.at = s.chooseSpace(t)
	var again *stand
	if there, taken := s.standOn(t.at); taken && move.Bool("again") && (t.glass == unnamed || there.glass == unnamed) {
		again, t.glass = &there, max(t.glass, there.glass)
	}
	fault := s.glassFault(t.glass)
	if fault == nil && again != nil {
		fault = s.sandFault(*again)
	} else if fault == nil {
		fault = s.spaceFault(t)
	}
	notices, err := s.judge(s.describe("place", t), fault)
	if err != nil {
		return nil, err
	}

	s.clear(t)
	s.countAction(t)
	emptyAt := s.elapsed + s.sand
	if t.glass != unnamed {
		s.staff[t.glass].emptyAt = emptyAt
	}
	// An unnamed glass that takes no numbered space could never be told from another again.
	if t.at.number > 0 || t.glass != unnamed && t.at.location != "" {
		s.board = append(s.board, stand{t.at, t.glass, emptyAt})
	}
	return notices, nil
}

// find notes a glass that was put down while the clock stood still. That is no
// action and no foul, and nothing is known of its sand.
func (s *state) find(move game.Object) ([]game.Notice, error) {
	if !move.Has("at") || move.Has("glass") {
		return nil, game.RefuseBecause(game.BadMove, "found-needs-space", nil)
	}
	t, err := s.readTurn(move, s.findSpace)
	if err != nil {
		return nil, err
	}
	s.clear(t)
	s.board = slices.Insert(s.board, 0, stand{at: t.at, glass: unnamed})
	return []game.Notice{s.describe("found", t)}, nil
}

func (s *state) lift(move game.Object) ([]game.Notice, error) {
	t, err := s.readTurn(move, s.findSpace)
	if err != nil {
		return nil, err
	}
	there, taken := s.standOn(t.at)
	if taken && t.glass == unnamed {
		t.glass = there.glass
	}
	var fault *game.RefusalError
	if !move.Bool("found") {
		fault = cmp.Or(s.glassFault(t.glass), s.sandFault(there))
	}
	notices, err := s.judge(s.describe("lift", t), fault)
	if err == nil {
		s.clear(t)
	}
	return notices, err
}

// chooseSpace gives a location's first free space. If it is full, then with real
// sand somebody made way, most likely the glass that has stood there longest.
func (s *state) chooseSpace(t turn) space {
	if _, known := s.printed[t.at.location]; t.at.number > 0 || !known {
		return t.at
	}
	longest := stand{at: t.at}
	for _, at := range s.usableSpaces(t.at.location) {
		there, taken := s.standOn(at)
		if !taken || t.glass != unnamed && there.glass == t.glass {
			return at
		}
		if !s.strict && (longest.at == t.at || there.emptyAt < longest.emptyAt) {
			longest = there
		}
	}
	return longest.at
}

func (s *state) standOn(at space) (there stand, taken bool) {
	if i := slices.IndexFunc(s.board, func(st stand) bool { return st.at == at }); i >= 0 && at.number > 0 {
		return s.board[i], true
	}
	return stand{}, false
}

// clear takes the turn's glass off the board, and whatever is on its space.
func (s *state) clear(t turn) {
	s.board = slices.DeleteFunc(slices.Clone(s.board), func(st stand) bool {
		return t.glass != unnamed && st.glass == t.glass || t.at.number > 0 && st.at == t.at
	})
}

// glassName is "" for an unnamed glass.
func (s *state) glassName(glass int) string {
	if glass == unnamed {
		return ""
	}
	return s.staff[glass].glass
}

func (s *state) describe(code string, t turn) game.Notice {
	return game.Notice{Code: code, Args: game.Object{"glass": s.glassName(t.glass), "at": game.Term(t.at.String())}}
}

// sandEnds lists the moments at which the sand of some glass runs out.
func (s *state) sandEnds() []time.Duration {
	ends := make([]time.Duration, 0, len(s.staff)+len(s.board))
	for _, w := range s.staff {
		ends = append(ends, w.emptyAt)
	}
	for _, st := range s.board {
		ends = append(ends, st.emptyAt)
	}
	return ends
}
