package journal

import (
	"errors"
	"slices"

	"souschef/device/internal/disk"
)

// A game is a file and the lines that wait to go into it.
type game struct {
	file    gameFile // belongs to the worker
	unsaved []entry  // guarded by Store.mu
}

// An entry is a line that has no number yet.
type entry struct {
	body   body
	isMark bool
}

// add queues entries. Of clock marks in a row, only the last matters.
func (g *game) add(entries ...entry) {
	for _, e := range entries {
		if last := len(g.unsaved) - 1; last >= 0 && e.isMark && g.unsaved[last].isMark {
			g.unsaved[last] = e
		} else {
			g.unsaved = append(g.unsaved, e)
		}
	}
}

// save is one pass of the worker.
func (s *Store) save() error {
	s.turn.Lock()
	defer s.turn.Unlock()
	if !s.prepared {
		if err := s.shelf.prepare(); err != nil {
			return err
		}
	}
	s.mu.Lock()
	games, rejected := slices.Clone(s.games), s.rejected
	s.mu.Unlock()

	var failed error
	for i, g := range games {
		err := s.saveGame(g)
		if i < len(games)-1 {
			err = s.retire(g, err)
		}
		failed = errors.Join(failed, err)
		// One bad file need not hold up later games, but none may take its
		// number before an earlier one has.
		if err != nil && !g.file.hasPlace() {
			break
		}
	}
	s.prepared = failed == nil
	return errors.Join(failed, rejected)
}

// saveGame writes all that waits for g with one sync, or puts it back.
func (s *Store) saveGame(g *game) error {
	s.mu.Lock()
	batch := g.unsaved
	g.unsaved = nil
	s.mu.Unlock()

	err := g.file.write(s.shelf, batch, s.log)
	if err != nil {
		s.mu.Lock()
		defer s.mu.Unlock()
		since := g.unsaved
		g.unsaved = batch
		g.add(since...)
		return err
	}
	// Only now, lest a restart find the game in front without its comeback.
	return g.file.comeForward(s.shelf)
}

// retire forgets a game that is no longer in play, unless saving it gave an
// error that a retry may cure. It returns that error.
func (s *Store) retire(g *game, err error) error {
	switch {
	case g.file.exists() && disk.IsMissing(err):
		s.log.Warn("an earlier game was deleted before it was all saved", "file", g.file.path)
	case err != nil:
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.games = slices.DeleteFunc(s.games, func(other *game) bool { return other == g })
	return nil
}

func (s *Store) hasUnsaved() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.rejected != nil || slices.ContainsFunc(s.games, func(g *game) bool { return len(g.unsaved) > 0 })
}
