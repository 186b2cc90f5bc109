package journal

import (
	"bytes"
	"errors"
	"slices"
)

// A game is a file and the lines that are not yet written to it.
type game struct {
	uid string
	// file is guarded by Store.saveMu. Changing its path needs Store.mu as well.
	file gameFile

	// The rest is guarded by Store.mu.
	transcript transcript
	unsaved    []entry
	// replaced is set when the transcript was swapped for another, so the file must be rewritten.
	replaced bool
	// dirty is set while the file lacks part of the transcript.
	dirty bool
}

// An entry is a line that has no number yet.
type entry struct {
	body body
	kind lineKind
}

type lineKind int

const (
	otherLine lineKind = iota // a header, a label or a comeback
	moveLine
	resultLine
	markLine
)

func (g *game) add(e entry) {
	g.transcript.add(e)
	g.queue(e)
	g.dirty = true
}

// queue adds entries to the unsaved ones. Of consecutive clock marks it keeps only the last.
func (g *game) queue(entries ...entry) {
	for _, e := range entries {
		if last := len(g.unsaved) - 1; last >= 0 && e.kind == markLine && g.unsaved[last].kind == markLine {
			g.unsaved[last] = e
		} else {
			g.unsaved = append(g.unsaved, e)
		}
	}
}

// save writes every unsaved record. The [disk.Saver] calls it in the background.
func (s *Store) save() error {
	s.saveMu.Lock()
	defer s.saveMu.Unlock()
	if !s.prepared {
		if err := s.folder.prepare(); err != nil {
			return err
		}
	}
	s.mu.Lock()
	games, rejected := slices.Clone(s.games), s.rejected
	s.mu.Unlock()

	var failed error
	for i, g := range games {
		path := g.file.path
		err := s.saveGame(g)
		for _, later := range games[i+1:] {
			// The game in play must keep the highest number.
			later.file.needsRenumber = later.file.needsRenumber || g.file.path != path && later.file.path != ""
		}
		if err == nil && i < len(games)-1 {
			s.forget(g)
		}
		failed = errors.Join(failed, err)
		// Later games are saved even if this one failed, but only once it has
		// its number, or they would come before it in the order of play.
		if err != nil && !g.file.isInOrder() {
			break
		}
	}
	s.prepared = failed == nil
	return errors.Join(failed, rejected)
}

// saveGame writes g's unsaved entries with one sync. If that fails, it queues them again.
func (s *Store) saveGame(g *game) error {
	s.mu.Lock()
	batch, whole := g.unsaved, g.transcript
	if g.replaced {
		g.file.reset()
	}
	g.unsaved, g.replaced = nil, false
	s.mu.Unlock()

	err := s.write(g, batch, whole)

	s.mu.Lock()
	if err != nil {
		since := g.unsaved
		g.unsaved = batch
		g.queue(since...)
	}
	g.dirty = len(g.unsaved) > 0 || g.replaced || !g.file.exists()
	s.mu.Unlock()
	if err != nil {
		return err
	}
	// Renumber only after the write, so that a restart never resumes this game
	// without the comeback record that carries the table's revision and keys.
	return s.renumber(g)
}

// write appends to the game's file, if nothing else has changed that file.
// Otherwise it writes the whole game again.
func (s *Store) write(g *game, batch []entry, whole transcript) error {
	if g.file.exists() {
		err := g.file.add(s.folder.fs, batch, s.log)
		if !errors.Is(err, errChanged) {
			return err
		}
		s.log.Warn("a game's file was changed or deleted under the box; writing the game again", "file", g.file.path)
		g.file.reset()
		if err := s.folder.prepare(); err != nil {
			return err
		}
	}

	content, all := whole.file()
	if g.file.path != "" {
		switch free, err := s.folder.prepareOverwrite(g.file.path, content); {
		case err != nil:
			return err
		case !free:
			s.setPath(g, "")
		}
	}
	if g.file.path == "" {
		latest, err := s.folder.latest()
		if err != nil {
			return err
		}
		s.setPath(g, s.folder.path(latest+1))
	}
	return g.file.replace(s.folder.fs, bytes.NewReader(content), all)
}

// renumber moves a game to the highest number, if it needs that. It renames the
// file, so a power cut can neither lose nor duplicate the game.
func (s *Store) renumber(g *game) error {
	if !g.file.needsRenumber {
		return nil
	}
	latest, err := s.folder.latest()
	if err != nil {
		return err
	}
	if path := s.folder.path(latest + 1); g.file.path != s.folder.path(latest) {
		if err := s.folder.fs.Rename(g.file.path, path); err != nil {
			return err
		}
		s.setPath(g, path)
	}
	g.file.needsRenumber = false
	return s.folder.fs.SyncDir(s.folder.dir)
}

func (s *Store) setPath(g *game, path string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	g.file.path = path
}

func (s *Store) forget(g *game) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.games = slices.DeleteFunc(s.games, func(other *game) bool { return other == g })
}

// inMemory returns the games that may still be written to: the one in play, and any unsaved ones.
func (s *Store) inMemory() []*game {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.games)
}

func (s *Store) hasUnsaved() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.rejected != nil || slices.ContainsFunc(s.games, func(g *game) bool { return g.dirty })
}
