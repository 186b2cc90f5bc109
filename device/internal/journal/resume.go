package journal

import "souschef/device/internal/disk"

// An Outcome is what [Store.Resume] found.
type Outcome string

// After these outcomes, play goes on from what the callbacks were given.
const (
	// Intact is a game that was read whole.
	Intact Outcome = "intact"
	// Trimmed is a game whose last line was torn, and is dropped.
	Trimmed Outcome = "trimmed"
	// Damaged is a game that is cut before a bad line, once a copy is kept.
	Damaged Outcome = "damaged"
)

// After these there is no game in play, and any file is left untouched. The
// caller must discard what the callbacks were given.
const (
	// NoGame says that none is stored.
	NoGame Outcome = "no game"
	// Newer is a game in a format from a later version.
	Newer Outcome = "newer format"
	// Refused is a game at which a callback returned an error.
	Refused Outcome = "no longer replays"
	// Unreadable is a game with a bad header, or one that the card would not give.
	Unreadable Outcome = "unreadable"
)

// Resumed reports on the latest game.
type Resumed struct {
	Outcome Outcome
	Path    string // of the game's file, if there is one
	Line    int    // of the fault, from 1, if it has one
	Err     error  // the fault; for Refused, the callback's own error
}

// Playable reports whether play goes on in the resumed game.
func (r Resumed) Playable() bool {
	return r.Outcome == Intact || r.Outcome == Trimmed || r.Outcome == Damaged
}

// Resume streams the latest game to begin and each, which may keep what they
// are given. If the game is playable, it becomes the one that Append adds to.
// Faults are logged as well as returned. Call it once, before Begin and Append.
func (s *Store) Resume(begin func(Header) error, each func(Record) error) Resumed {
	resumed, good := s.readLatest(begin, each)
	if resumed.Err != nil {
		s.log.Warn("the latest game has a fault", "outcome", resumed.Outcome,
			"file", resumed.Path, "line", resumed.Line, "error", resumed.Err)
	}
	if resumed.Playable() {
		s.play(&game{file: gameFile{
			path:    resumed.Path,
			good:    good,
			damaged: resumed.Outcome == Damaged,
			ragged:  resumed.Outcome != Intact,
		}})
	}
	return resumed
}

func (s *Store) readLatest(begin func(Header) error, each func(Record) error) (Resumed, extent) {
	latest, err := s.shelf.latest()
	switch {
	case err != nil && !disk.IsMissing(err):
		return Resumed{Outcome: Unreadable, Err: err}, extent{}
	case latest == 0:
		return Resumed{Outcome: NoGame}, extent{}
	}

	path := s.shelf.path(latest)
	file, err := s.shelf.fs.Open(path)
	if err != nil {
		return Resumed{Outcome: Unreadable, Path: path, Err: err}, extent{}
	}
	resumed, good := read(file, begin, each)
	resumed.Path = path
	if err := file.Close(); err != nil {
		s.log.Warn("cannot close a game after reading it", "error", err)
	}
	return resumed, good
}

// Continue makes an earlier game the one that Append adds to, and the latest in
// the order of play.
func (s *Store) Continue(earlier Reopened, c Comeback) Receipt {
	b, err := Record{Comeback: &c}.encode()
	if err != nil {
		return s.reject(err)
	}
	return s.play(&game{file: earlier.file, unsaved: []entry{{body: b}}})
}
