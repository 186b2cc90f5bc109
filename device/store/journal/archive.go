package journal

import (
	"errors"
	"io"
	"path/filepath"

	"souschef/device/store/disk"
)

// An Archive reads the stored games by their numbers. It takes no lock and keeps
// nothing in memory, so it works beside a [Store], even one in another process.
type Archive struct{ folder folder }

// OpenArchive returns the games in dir/games, without touching the disk.
func OpenArchive(fsys disk.FS, dir string) Archive {
	return Archive{folder{fs: fsys, dir: filepath.Join(dir, "games")}}
}

// Numbers lists the games in the order of play.
func (a Archive) Numbers() ([]int64, error) {
	numbers, err := a.folder.numbers()
	if disk.IsMissing(err) {
		return nil, nil
	}
	return numbers, err
}

// Path returns the path of a game's file.
func (a Archive) Path(number int64) string { return a.folder.path(number) }

// Stamp returns a value that changes whenever a game's file does.
func (a Archive) Stamp(number int64) (disk.Stamp, error) { return a.folder.fs.Stamp(a.Path(number)) }

// Read calls begin with a game's header, and each with every record. The latest game's
// last line may be cut short, since that may be a write in progress.
func (a Archive) Read(number int64, begin func(Header) error, each func(Record) error) error {
	return a.withFile(number, func(file io.ReadSeeker) error {
		found, _ := read(file, begin, each)
		return a.unlessTorn(number, found.fault())
	})
}

// A Reopened is a stored game that was read so that play can continue in it.
type Reopened struct{ game *game }

// Reopen is like Read, but also returns the game for [Store.Continue].
// The game must have no unsaved records.
func (a Archive) Reopen(number int64, begin func(Header) error, each func(Record) error) (Reopened, error) {
	found, g := a.folder.load(a.Path(number), func(file io.Reader) (Resumed, *game) { return transcribe(file, begin, each) })
	if err := a.unlessTorn(number, found.fault()); err != nil {
		return Reopened{}, err
	}
	g.file.needsRenumber = true
	return Reopened{g}, nil
}

// An Editable is a stored game that was read so that it can be corrected.
type Editable struct{ file *gameFile }

// Edit is like Reopen, but for [Store.AddTo]. It keeps none of the game's lines in memory.
func (a Archive) Edit(number int64, begin func(Header) error, each func(Record) error) (Editable, error) {
	found, g := a.folder.load(a.Path(number), func(file io.Reader) (Resumed, *game) {
		found, good := read(file, begin, each)
		return found, &game{file: fileAsFound(found, good)}
	})
	if err := a.unlessTorn(number, found.fault()); err != nil {
		return Editable{}, err
	}
	g.file.needsRenumber = true
	return Editable{&g.file}, nil
}

// Load is like [Archive.Reopen], but reads the game from src, for [Store.Replace].
func Load(src io.Reader, begin func(Header) error, each func(Record) error) (Reopened, error) {
	found, g := transcribe(src, begin, each)
	return Reopened{g}, found.fault()
}

func (a Archive) withFile(number int64, read func(io.ReadSeeker) error) error {
	file, err := a.folder.fs.Open(a.Path(number))
	if err != nil {
		return err
	}
	return errors.Join(read(file), file.Close())
}
