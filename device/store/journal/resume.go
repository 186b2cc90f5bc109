package journal

import (
	"fmt"
	"io"
	"slices"
)

// A Status is what [Store.Resume] found.
type Status string

// With these statuses, play continues from the records that the callbacks received.
const (
	// Intact is a game that was read to its end.
	Intact Status = "intact"
	// Trimmed is a game whose last line was cut short. That line is dropped, after a copy of the file is made.
	Trimmed Status = "trimmed"
	// Damaged is a game that is truncated before a bad line, after a copy of the file is made.
	Damaged Status = "damaged"
)

// With these statuses there is no game in play, and any file is left untouched. The
// caller must discard what the callbacks received.
const (
	// NoGame means that no game is stored.
	NoGame Status = "no game"
	// Newer is a game in a format from a later version.
	Newer Status = "newer format"
	// Refused is a game at which a callback returned an error.
	Refused Status = "no longer replays"
	// Unreadable is a game with a bad header, or one that could not be read from the SD card.
	Unreadable Status = "unreadable"
)

// Resumed is the outcome of reading a game, as [Store.Resume] does with the latest.
type Resumed struct {
	Status Status
	Path   string // of the game's file, if there is one
	Line   int    // of the fault, from 1, if it has one
	Err    error  // the fault; for Refused, the callback's own error
}

// Playable reports whether play can continue in the resumed game.
func (r Resumed) Playable() bool {
	return r.Status == Intact || r.Status == Trimmed || r.Status == Damaged
}

// fault returns nil if the game is intact.
func (r Resumed) fault() error {
	switch {
	case r.Status == Intact:
		return nil
	case r.Line == 0:
		return r.Err
	}
	return fmt.Errorf("line %d: %w", r.Line, r.Err)
}

// Resume calls begin with the latest game's header, and each with every record. They may
// keep their arguments. If the game is playable, it becomes the one that Append adds to.
// Faults are logged as well as returned. Call it once, before Begin and Append.
func (s *Store) Resume(begin func(Header) error, each func(Record) error) Resumed {
	resumed, g := s.readLatest(begin, each)
	if resumed.Err != nil {
		s.log.Warn("the latest game has a fault", "outcome", resumed.Status,
			"file", resumed.Path, "line", resumed.Line, "error", resumed.Err)
	}
	if resumed.Playable() {
		s.setInPlay(g)
	}
	return resumed
}

func (s *Store) readLatest(begin func(Header) error, each func(Record) error) (Resumed, *game) {
	latest, err := s.folder.latest()
	switch {
	case ignoreMissing(err) != nil:
		return Resumed{Status: Unreadable, Err: err}, nil
	case latest == 0:
		return Resumed{Status: NoGame}, nil
	}
	return s.folder.load(s.folder.path(latest), func(file io.Reader) (Resumed, *game) { return transcribe(file, begin, each) })
}

// load reads a game so that records can be added to its file.
func (f folder) load(path string, read func(io.Reader) (Resumed, *game)) (Resumed, *game) {
	// Take the stamp first, so that a change during the read is noticed later.
	stamp, _ := f.fs.Stamp(path) // If this fails, Open reports why.
	file, err := f.fs.Open(path)
	if err != nil {
		return Resumed{Status: Unreadable, Path: path, Err: err}, nil
	}
	found, g := read(file)
	if err := file.Close(); err != nil {
		return Resumed{Status: Unreadable, Path: path, Err: err}, nil
	}
	found.Path, g.file.path, g.file.stamp = path, path, stamp
	return found, g
}

// Continue makes an earlier game the one that Append adds to, and the latest in
// the order of play.
func (s *Store) Continue(earlier Reopened, c Comeback) Receipt {
	b, err := Record{Comeback: &c}.encode()
	if err != nil {
		return s.reject(err)
	}
	earlier.game.add(entry{body: b})
	return s.setInPlay(earlier.game)
}

// Replace replaces the game in play with a longer copy of it.
func (s *Store) Replace(longer Reopened, c Comeback) Receipt {
	s.mu.Lock()
	g := s.games[len(s.games)-1]
	g.transcript, g.replaced = longer.game.transcript, true
	s.mu.Unlock()
	return s.Append(Record{Comeback: &c})
}

// AddTo durably adds records to a game that is not in play, which keeps its place
// in the order of play. It waits for the disk. The file gets all of them or none.
func (s *Store) AddTo(earlier Editable, records ...Record) error {
	var entries []entry
	for _, r := range records {
		b, err := r.encode()
		if err != nil {
			return err
		}
		entries = append(entries, entry{body: b, kind: r.kind()})
	}
	s.saveMu.Lock()
	defer s.saveMu.Unlock()
	if slices.ContainsFunc(s.inMemory(), func(g *game) bool { return g.file.path == earlier.file.path }) {
		return ErrUnsaved
	}
	defer s.rewrites.Add(1)
	return earlier.file.add(s.folder.fs, entries, s.log)
}
