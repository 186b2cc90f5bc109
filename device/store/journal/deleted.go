package journal

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"souschef/device/store/disk"
)

// MaxDeleted is how many deleted games are kept.
const MaxDeleted = 50

// ErrUnsaved is returned for a game that is in play, or whose file lacks some of its records.
var ErrUnsaved = errors.New("the game is in play, or not all saved")

// A Deleted is a game that can still be brought back. Its file is deleted/ORDER-NUMBER.jsonl.
type Deleted struct {
	// Order rises with each deletion. Number is the one that the game had.
	Order, Number int64
	// Archive holds only this game.
	Archive Archive
}

func (f folder) deletedDir() string { return filepath.Join(filepath.Dir(f.dir), "deleted") }

func (f folder) deleted(order, number int64) Deleted {
	return Deleted{order, number, Archive{folder{fs: f.fs, dir: f.deletedDir(), prefix: fmt.Sprintf("%06d-", order)}}}
}

func (d Deleted) path() string { return d.Archive.Path(d.Number) }

// Deleted lists the deleted games, starting with the last to be deleted.
func (a Archive) Deleted() ([]Deleted, error) {
	names, err := a.folder.fs.List(a.folder.deletedDir())
	var games []Deleted
	for _, name := range names {
		var order, number int64
		_, err := fmt.Sscanf(name, "%d-%d", &order, &number)
		if d := a.folder.deleted(order, number); err == nil && min(order, number) > 0 && name == filepath.Base(d.path()) {
			games = append(games, d)
		}
	}
	slices.SortFunc(games, func(a, b Deleted) int { return cmp.Compare(b.Order, a.Order) })
	return games, ignoreMissing(err)
}

// Delete durably moves a game to the deleted ones, and removes those beyond [MaxDeleted].
// It writes no file, so it works on a full SD card.
func (s *Store) Delete(number int64, uid string) error {
	s.saveMu.Lock()
	defer s.saveMu.Unlock()
	if slices.ContainsFunc(s.inMemory(), func(g *game) bool { return g.uid == uid && uid != "" }) {
		return ErrUnsaved
	}
	f := s.folder
	earlier, err := Archive{f}.Deleted()
	if err = cmp.Or(err, disk.MakeDir(f.fs, f.deletedDir())); err != nil {
		return err
	}
	order := int64(1)
	if len(earlier) > 0 {
		order = earlier[0].Order + 1
	}
	if err := f.move(f.path(number), f.deleted(order, number).path()); err != nil {
		return err
	}
	for _, d := range earlier[min(len(earlier), MaxDeleted-1):] {
		if err := f.fs.Remove(d.path()); err != nil {
			s.log.Warn("cannot remove a deleted game", "error", err) // The next deletion tries again.
		}
	}
	return nil
}

// Undelete durably brings a game back under its old number. If that is taken, or would make
// it the latest, it is added as by [Store.Insert], and so must not be called concurrently.
func (s *Store) Undelete(d Deleted) error {
	if done, err := s.moveToOldNumber(d); done || err != nil {
		return err
	}
	if err := s.Insert([]string{d.path()}); err != nil {
		return err
	}
	return s.folder.fs.SyncDir(s.folder.deletedDir())
}

func (s *Store) moveToOldNumber(d Deleted) (done bool, err error) {
	s.saveMu.Lock()
	defer s.saveMu.Unlock()
	numbers, err := s.folder.numbers()
	if i, taken := slices.BinarySearch(numbers, d.Number); err != nil || taken || i == len(numbers) {
		return false, err
	}
	defer s.rewrites.Add(1)
	return true, s.folder.move(d.path(), s.folder.path(d.Number))
}

// move renames a file into another directory. That one is synced first, so that no power cut loses the file.
func (f folder) move(from, to string) error {
	if err := f.fs.Rename(from, to); err != nil {
		return err
	}
	if err := f.fs.SyncDir(filepath.Dir(to)); err != nil {
		return err
	}
	return f.fs.SyncDir(filepath.Dir(from))
}
