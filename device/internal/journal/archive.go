package journal

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"

	"souschef/device/internal/disk"
)

// An Archive is the stored games, each by its number. It takes no lock and keeps
// nothing in memory, so it works beside a [Store], even one in another process.
type Archive struct{ shelf shelf }

// OpenArchive returns the games in dir/games, without touching the disk.
func OpenArchive(fsys disk.FS, dir string) Archive {
	return Archive{shelf{fs: fsys, dir: filepath.Join(dir, "games")}}
}

// Numbers lists the games in the order of play.
func (a Archive) Numbers() ([]int64, error) {
	numbers, err := a.shelf.numbers()
	if disk.IsMissing(err) {
		return nil, nil
	}
	return numbers, err
}

// Path names a game's file.
func (a Archive) Path(number int64) string { return a.shelf.path(number) }

// Stamp changes when a game's file does.
func (a Archive) Stamp(number int64) (disk.Stamp, error) { return a.shelf.fs.Stamp(a.Path(number)) }

// Read streams a whole game to begin and each. A torn last line is no fault: it
// may be a write in progress.
func (a Archive) Read(number int64, begin func(Header) error, each func(Record) error) error {
	_, err := a.Reopen(number, begin, each)
	return err
}

// A Reopened is an earlier game that [Store.Continue] can add to.
type Reopened struct{ file gameFile }

// Reopen is Read for a game that is to be played on. All of it must be saved.
func (a Archive) Reopen(number int64, begin func(Header) error, each func(Record) error) (reopened Reopened, err error) {
	err = a.reading(number, func(file io.ReadSeeker) error {
		found, good := read(file, begin, each)
		if found.Outcome != Intact && found.Outcome != Trimmed {
			return fmt.Errorf("line %d: %w", found.Line, found.Err)
		}
		reopened.file = gameFile{path: a.Path(number), good: good, ragged: found.Outcome == Trimmed, behind: true}
		return nil
	})
	return reopened, err
}

// Remove durably deletes a game, which must not be the one in play.
func (a Archive) Remove(number int64) error {
	if err := a.shelf.fs.Remove(a.Path(number)); err != nil {
		return err
	}
	return a.shelf.fs.SyncDir(a.shelf.dir)
}

func (a Archive) reading(number int64, read func(io.ReadSeeker) error) error {
	file, err := a.shelf.fs.Open(a.Path(number))
	if err != nil {
		return err
	}
	return errors.Join(read(file), file.Close())
}
