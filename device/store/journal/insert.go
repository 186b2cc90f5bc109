package journal

import (
	"errors"
	"io"
	"math"
	"slices"

	"souschef/device/store/disk"
)

// Insert adds games by renaming the given files, which must be synced. They are placed in
// order just before the latest game, which stays the latest even after a power cut.
// Insert waits for the disk, and must not be called concurrently.
func (s *Store) Insert(drafts []string) error {
	if len(drafts) == 0 {
		return nil
	}
	folder := s.folder
	first, drafts, err := s.reserveNumbers(drafts)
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

// reserveNumbers renumbers the latest game to free a number below it for each
// draft. If no game is stored, the last draft becomes the latest, and rest omits it.
func (s *Store) reserveNumbers(drafts []string) (first int64, rest []string, err error) {
	s.saveMu.Lock()
	defer s.saveMu.Unlock()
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
	newTop := folder.path(latest + int64(len(drafts)) + 1)
	if err := folder.fs.Rename(top, newTop); err != nil {
		return 0, nil, err
	}
	for _, g := range open {
		if g.file.path == top {
			s.setPath(g, newTop)
		}
	}
	return latest + 1, drafts, folder.fs.SyncDir(folder.dir)
}

// ReplaceFile replaces a game's file with a copy that contains all its moves. It does
// nothing if the game is in play, or if the file has since been deleted or
// has gained moves. A faulty file is kept beside the new one.
func (s *Store) ReplaceFile(path string, longer Copy, content io.Reader) (done bool, err error) {
	s.saveMu.Lock()
	defer s.saveMu.Unlock()
	fsys := s.folder.fs
	if slices.ContainsFunc(s.inMemory(), func(g *game) bool { return g.file.path == path }) {
		return false, nil
	}
	file, err := fsys.Open(path)
	if err != nil {
		return false, ignoreMissing(err)
	}
	old := ReadCopy(file)
	if err = file.Close(); err != nil || !longer.Contains(old) {
		return false, err
	}
	defer s.rewrites.Add(1)
	if old.Faulty {
		_, err = disk.KeepDamaged(fsys, path)
	}
	if err == nil {
		err = disk.Replace(fsys, path, content)
	}
	return err == nil, err
}
