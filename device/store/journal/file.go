package journal

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"log/slog"
	"sync"

	"souschef/device/store/disk"
)

// errChanged means that the file at a game's path is not as the box left it.
var errChanged = errors.New("the file was changed or deleted")

// A gameFile is what the store knows about one game's file.
type gameFile struct {
	path          string     // empty until the game has its number
	stamp         disk.Stamp // as the box last read or wrote it
	good          extent
	keepAs        string // if set, the reason why a copy must be kept before the file is changed
	badTail       bool   // bytes that cannot be trusted may follow the good part
	needsRenumber bool   // games that were played before it may have higher numbers
}

func fileAsFound(found Resumed, good extent) gameFile {
	keepAs := map[Status]string{Damaged: disk.Damaged, Trimmed: disk.Torn}[found.Status]
	return gameFile{good: good, keepAs: keepAs, badTail: found.Status != Intact}
}

func (f *gameFile) exists() bool { return f.good.records > 0 }

// isInOrder reports whether the game has a file with the right number.
func (f *gameFile) isInOrder() bool { return f.exists() && !f.needsRenumber }

// reset discards what is known about the file at the game's path, so that the whole game is written again.
func (f *gameFile) reset() {
	f.good, f.keepAs, f.badTail, f.needsRenumber = extent{}, "", false, true
}

// add durably adds entries to the file. After an error, none of them counts as
// written.
func (f *gameFile) add(fsys disk.FS, entries []entry, log *slog.Logger) error {
	if err := f.check(fsys.Stamp(f.path)); err != nil || len(entries) == 0 && !f.badTail {
		return err
	}
	if f.keepAs != "" {
		kept, err := disk.KeepCopy(fsys, f.path, f.keepAs)
		if err != nil {
			return err
		}
		log.Warn("kept a copy of the game before cutting off its end", "copy", kept)
		f.keepAs = ""
	}

	var lines []byte
	if f.good.unterminated {
		lines = append(lines, '\n')
	}
	for i, e := range entries {
		lines = appendLine(lines, f.good.records+i+1, e.body)
	}
	after := extent{size: f.good.size + int64(len(lines)), records: f.good.records + len(entries)}
	if f.needsRenumber {
		return f.rewrite(fsys, lines, after)
	}
	return f.extend(fsys, lines, after)
}

// check returns errChanged unless a stamp is the one that the box last saw.
func (f *gameFile) check(stamp disk.Stamp, err error) error {
	if disk.IsMissing(err) || err == nil && stamp != f.stamp {
		return errChanged
	}
	return err
}

// replace writes the file atomically, so that no game is left with half a header.
func (f *gameFile) replace(fsys disk.FS, content io.Reader, all extent) (err error) {
	if err := disk.Replace(fsys, f.path, content); err != nil {
		return err
	}
	if f.stamp, err = fsys.Stamp(f.path); err != nil {
		return err
	}
	f.good, f.badTail = all, false
	return nil
}

// rewrite adds lines by replacing the file atomically. It is for a game that is not the
// latest: a restart repairs only the latest, so no other may be left with an incomplete line.
func (f *gameFile) rewrite(fsys disk.FS, lines []byte, after extent) error {
	file, err := fsys.Open(f.path)
	if err != nil {
		return err
	}
	good := &head{file, f.good.size, sync.OnceValue(file.Close)}
	return errors.Join(f.replace(fsys, io.MultiReader(good, bytes.NewReader(lines)), after), good.close())
}

// A head reads the first bytes of a file. It then closes it, since Windows cannot replace an open file.
type head struct {
	file  io.Reader
	left  int64
	close func() error
}

func (h *head) Read(p []byte) (int, error) {
	if h.left == 0 {
		return 0, cmp.Or(h.close(), io.EOF)
	}
	n, err := h.file.Read(p[:min(int64(len(p)), h.left)])
	if h.left -= int64(n); errors.Is(err, io.EOF) && h.left > 0 {
		err = errChanged
	}
	return n, err
}

// extend appends lines to the file. It opens the file each time, which costs little
// compared with the sync, and still works after the SD card is remounted.
func (f *gameFile) extend(fsys disk.FS, lines []byte, after extent) error {
	if f.badTail {
		if err := f.trim(fsys); err != nil {
			return err
		}
	}
	file, err := fsys.Append(f.path)
	if err != nil {
		return err
	}
	if err := f.check(file.Stamp()); err != nil {
		return errors.Join(err, file.Close())
	}
	if _, err = file.Write(lines); err == nil {
		err = file.Sync()
	}
	written, stampErr := file.Stamp()
	f.stamp, f.badTail = written, true
	err = errors.Join(err, stampErr, file.Close())
	// The lines count only if the file that they were written to is still at the game's path.
	switch moved := f.check(fsys.Stamp(f.path)); {
	case moved != nil:
		return moved
	case err != nil:
		// After a failed sync the page cache holds bytes that will never be written.
		// Truncate them now, so that the next daemon does not append after them.
		return errors.Join(err, f.trim(fsys))
	case written.Size() != after.size:
		return errChanged
	}
	f.good, f.badTail = after, false
	return nil
}

// trim truncates the file to its good part. That is durable only after the next sync.
func (f *gameFile) trim(fsys disk.FS) (err error) {
	if err := fsys.Truncate(f.path, f.good.size); err != nil {
		return err
	}
	f.stamp, err = fsys.Stamp(f.path)
	return err
}
