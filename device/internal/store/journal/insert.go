package journal

import (
	"errors"
	"io"
	"math"
	"slices"

	"souschef/device/internal/store/disk"
)

// Insert renames synced files into games, in their order and just before the
// latest game, which stays the latest whenever the power fails. It waits for
// the disk, and its calls must come one at a time.
func (s *Store) Insert(drafts []string) error {
	if len(drafts) == 0 {
		return nil
	}
	folder := s.folder
	first, drafts, err := s.makeRoom(drafts)
	if err != nil {
		return err
	}
	for i, draft := range drafts {
		if err := folder.fs.Rename(draft, folder.path(first+int64(i))); err != nil {
			return err
		}
	}
	return folder.fs.SyncDir(folder.dir)
}

// makeRoom frees a number for each of the rest of the drafts, below any that a
// new game can take.
func (s *Store) makeRoom(drafts []string) (first int64, rest []string, err error) {
	s.turn.Lock()
	defer s.turn.Unlock()
	folder, open := s.folder, s.inMemory()
	if slices.ContainsFunc(open, func(g *game) bool { return g.file.path != "" && !g.file.exists() }) {
		return 0, nil, errors.New("a new game has a number but no file yet")
	}
	latest, err := folder.latest()
	if err != nil {
		return 0, nil, err
	}
	if latest >= math.MaxInt64-int64(len(drafts)) {
		return 0, nil, errors.New("the games have run out of numbers")
	}
	top := folder.path(latest)
	if latest == 0 {
		top, drafts = drafts[len(drafts)-1], drafts[:len(drafts)-1]
	}
	// The old number stays unused, so that a link to it finds no other game.
	lifted := folder.path(latest + int64(len(drafts)) + 1)
	if err := folder.fs.Rename(top, lifted); err != nil {
		return 0, nil, err
	}
	for _, g := range open {
		if g.file.path == top {
			s.setPath(g, lifted)
		}
	}
	return latest + 1, drafts, folder.fs.SyncDir(folder.dir)
}

// ReplaceFile replaces a game's file with a copy that holds all of it. It does
// nothing if the game is in play, or if the file has gone or gone on meanwhile.
// A faulty file is kept beside the new one.
func (s *Store) ReplaceFile(path string, further Copy, content io.Reader) (done bool, err error) {
	s.turn.Lock()
	defer s.turn.Unlock()
	fsys := s.folder.fs
	if slices.ContainsFunc(s.inMemory(), func(g *game) bool { return g.file.path == path }) {
		return false, nil
	}
	file, err := fsys.Open(path)
	if err != nil {
		return false, ignoreMissing(err)
	}
	old := ReadCopy(file)
	if err = file.Close(); err != nil || !further.Contains(old) {
		return false, err
	}
	if old.Faulty {
		_, err = disk.KeepDamaged(fsys, path)
	}
	if err == nil {
		err = disk.Replace(fsys, path, content)
	}
	return err == nil, err
}
