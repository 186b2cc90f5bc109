package documents

import (
	"bytes"
	"encoding/json"
	"log/slog"
	"path/filepath"

	"souschef/device/store/disk"
)

// A file is the stored side of a document.
type file struct {
	path string

	// These belong to the worker.
	stamp    disk.Stamp // as the box last read or wrote it
	stored   []byte     // the document that the file then held
	damaged  bool
	readOnly error // why it must not be overwritten

	// These are guarded by Store.mu.
	content []byte // the document as it is now
	waiting bool   // the file may lack some of it
	dropped error  // why the latest update could not be taken
}

// write durably makes the file hold content. What somebody else put there is
// copied first, or left alone if it is newer.
func (f *file) write(fsys disk.FS, content []byte, log *slog.Logger) error {
	stamp, err := fsys.Stamp(f.path)
	missing := disk.IsMissing(err)
	if err != nil && !missing {
		return err
	}
	untouched := stamp == f.stamp && !f.damaged
	switch {
	case untouched && bytes.Equal(content, f.stored):
		return nil // Spare the SD card.
	case missing:
	case f.readOnly != nil:
		return f.readOnly
	case !untouched:
		if err := f.keepCopy(fsys, log); err != nil {
			return err
		}
	}

	if err := disk.MakeDir(fsys, filepath.Dir(f.path)); err != nil {
		return err
	}
	f.stored, f.damaged, f.readOnly = nil, false, nil
	if err = disk.Replace(fsys, f.path, bytes.NewReader(content)); err == nil {
		f.stored = content
	}
	f.stamp, _ = fsys.Stamp(f.path) // If this fails, the next write merely keeps a needless copy.
	return err
}

func (f *file) keepCopy(fsys disk.FS, log *slog.Logger) error {
	if _, fault, err := Read[json.RawMessage](fsys, f.path); fault == Newer || fault == Unreadable {
		return err
	}
	kept, err := disk.KeepDamaged(fsys, f.path)
	if err == nil {
		log.Warn("kept a copy of a document that is damaged, or was changed while the box ran", "copy", kept)
	}
	return err
}
