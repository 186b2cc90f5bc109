package journal

import (
	"bytes"
	"errors"
	"io"
	"log/slog"

	"souschef/device/internal/disk"
)

// A gameFile is what the worker knows of one game's file.
type gameFile struct {
	path    string // empty until the game has its number
	good    extent
	damaged bool // a copy must be kept before the file is changed
	ragged  bool // bytes that cannot be trusted may follow the good part
	behind  bool // the game was taken up again, and still has its old number
}

func (f *gameFile) exists() bool { return f.good.records > 0 }

// hasPlace reports whether the game has its place in the order of play.
func (f *gameFile) hasPlace() bool { return f.exists() && !f.behind }

// comeForward gives a game that is behind the next number. A rename can neither
// lose nor double it, whenever the power fails.
func (f *gameFile) comeForward(s shelf) error {
	if !f.behind {
		return nil
	}
	latest, err := s.latest()
	if err != nil {
		return err
	}
	path := s.path(latest + 1)
	if err := s.fs.Rename(f.path, path); err != nil {
		return err
	}
	f.path, f.behind = path, false
	return s.fs.SyncDir(s.dir)
}

// write durably adds entries to the file. After an error, none of them counts
// as written.
func (f *gameFile) write(s shelf, entries []entry, log *slog.Logger) error {
	if len(entries) == 0 && !f.ragged {
		return nil
	}
	if f.damaged {
		kept, err := disk.KeepDamaged(s.fs, f.path)
		if err != nil {
			return err
		}
		log.Warn("kept a copy of the damaged game", "copy", kept)
		f.damaged = false
	}

	var lines []byte
	if f.good.unterminated {
		lines = append(lines, '\n')
	}
	for i, e := range entries {
		lines = appendLine(lines, f.good.records+i+1, e.body)
	}

	put := f.extend
	switch {
	case !f.exists():
		put = f.create
	case f.behind:
		put = f.rewrite
	}
	if err := put(s, lines); err != nil {
		return err
	}
	f.good = extent{size: f.good.size + int64(len(lines)), records: f.good.records + len(entries)}
	return nil
}

// create makes the file atomically, so that no game is left with half a header.
func (f *gameFile) create(s shelf, lines []byte) error {
	if f.path == "" {
		latest, err := s.latest()
		if err != nil {
			return err
		}
		f.path = s.path(latest + 1)
	}
	return disk.Replace(s.fs, f.path, bytes.NewReader(lines))
}

// rewrite adds to a game that is not yet the latest. A restart mends only the
// latest, so a power cut must leave no part of a line in any other.
func (f *gameFile) rewrite(s shelf, lines []byte) error {
	file, err := s.fs.Open(f.path)
	if err != nil {
		return err
	}
	// It is closed before it is replaced, as Windows demands.
	good := make([]byte, f.good.size, f.good.size+int64(len(lines)))
	_, err = io.ReadFull(file, good)
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	err = disk.Replace(s.fs, f.path, bytes.NewReader(append(good, lines...)))
	f.ragged = err != nil
	return err
}

// extend opens the file anew each time, which costs little beside the sync,
// and shows when the file was deleted or the card was mounted again.
func (f *gameFile) extend(s shelf, lines []byte) error {
	if f.ragged {
		if err := s.fs.Truncate(f.path, f.good.size); err != nil {
			return err
		}
	}
	file, err := s.fs.Append(f.path)
	if err != nil {
		return err
	}
	err = disk.Write(file, bytes.NewReader(lines))
	f.ragged = err != nil
	if f.ragged {
		// After a failed sync the kernel shows bytes that it will never write.
		// Cut them now, lest the next daemon read them and build on them.
		return errors.Join(err, s.fs.Truncate(f.path, f.good.size))
	}
	return nil
}
