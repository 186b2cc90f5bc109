package journal

import (
	"bytes"
	"errors"
	"math"
	"path/filepath"
	"slices"

	"souschef/device/internal/disk"
)

// An Adopter puts games from elsewhere into a [Store] that is in use. Its calls
// wait for the disk, and must come one at a time.
type Adopter struct{ store *Store }

// NewAdopter returns the Adopter of s.
func NewAdopter(s *Store) *Adopter { return &Adopter{s} }

// Where gives the store's data directory.
func (s *Store) Where() (fsys disk.FS, dir string) { return s.shelf.fs, filepath.Dir(s.shelf.dir) }

// Flushed is [Store.Flushed].
func (a *Adopter) Flushed() Receipt { return a.store.Flushed() }

// Adopt renames synced files into games, in their order and just before the
// latest game, which stays the latest whenever the power fails.
func (a *Adopter) Adopt(drafts []string) error {
	if len(drafts) == 0 {
		return nil
	}
	shelf := a.store.shelf
	first, drafts, err := a.makeRoom(drafts)
	if err != nil {
		return err
	}
	for i, draft := range drafts {
		if err := shelf.fs.Rename(draft, shelf.path(first+int64(i))); err != nil {
			return err
		}
	}
	return shelf.fs.SyncDir(shelf.dir)
}

// makeRoom frees a number for each of the rest of the drafts, below any that a
// new game can take.
func (a *Adopter) makeRoom(drafts []string) (first int64, rest []string, err error) {
	a.store.turn.Lock()
	defer a.store.turn.Unlock()
	shelf, open := a.store.shelf, a.openFiles()
	if slices.ContainsFunc(open, func(f *gameFile) bool { return f.path != "" && !f.exists() }) {
		return 0, nil, errors.New("a new game has a number but no file yet")
	}
	latest, err := shelf.latest()
	if err != nil {
		return 0, nil, err
	}
	if latest >= math.MaxInt64-int64(len(drafts)) {
		return 0, nil, errors.New("the games have run out of numbers")
	}
	top := shelf.path(latest)
	if latest == 0 {
		top, drafts = drafts[len(drafts)-1], drafts[:len(drafts)-1]
	}
	// The old number stays unused, so that a link to it finds no other game.
	lifted := shelf.path(latest + int64(len(drafts)) + 1)
	if err := shelf.fs.Rename(top, lifted); err != nil {
		return 0, nil, err
	}
	for _, f := range open {
		if f.path == top {
			f.path = lifted
		}
	}
	return latest + 1, drafts, shelf.fs.SyncDir(shelf.dir)
}

// Supersede replaces a game's file with a copy that goes further, unless that
// game is in play or would be after a restart. A faulty file is kept beside it.
func (a *Adopter) Supersede(path string, content []byte) (done bool, err error) {
	a.store.turn.Lock()
	defer a.store.turn.Unlock()
	shelf := a.store.shelf
	latest, err := shelf.latest()
	if err != nil || path == shelf.path(latest) || slices.ContainsFunc(a.openFiles(), func(f *gameFile) bool { return f.path == path }) {
		return false, err
	}
	file, err := shelf.fs.Open(path)
	if disk.IsMissing(err) {
		return false, nil // It was resumed or deleted meanwhile.
	}
	if err != nil {
		return false, err
	}
	old := Examine(file)
	if err = file.Close(); err == nil && old.Faulty {
		_, err = disk.KeepDamaged(shelf.fs, path)
	}
	if err == nil {
		err = disk.Replace(shelf.fs, path, bytes.NewReader(content))
	}
	return err == nil, err
}

// openFiles gives the files that the worker may yet write to.
func (a *Adopter) openFiles() []*gameFile {
	a.store.mu.Lock()
	defer a.store.mu.Unlock()
	var files []*gameFile
	for _, g := range a.store.games {
		files = append(files, &g.file)
	}
	return files
}
