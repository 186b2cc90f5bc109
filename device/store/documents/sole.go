package documents

import (
	"bytes"
	"fmt"

	"souschef/device/store/disk"
)

// A soleWriter saves a document that no other process may change. If its file changes
// anyway, the value in memory wins: the file is copied, and then replaced.
type soleWriter[T any] struct {
	doc *Doc[T]

	stamp   disk.Stamp // of the file when it was last read or written
	stored  []byte     // the document that the file then held
	problem *Problem   // of the file that was loaded, until it is replaced
}

func (w *soleWriter[T]) write() error {
	content, _ := w.doc.unsaved()
	err := w.replace(content)
	w.doc.finishWrite(content, err)
	if err != nil {
		return fmt.Errorf("%s: %w", w.doc.file.path, err)
	}
	return nil
}

func (w *soleWriter[T]) replace(content []byte) error {
	f := w.doc.file
	stamp, err := f.fs.Stamp(f.path)
	missing := disk.IsMissing(err)
	if err != nil && !missing {
		return err
	}
	untouched := stamp == w.stamp && !w.problem.damaged()
	switch {
	case untouched && bytes.Equal(content, w.stored):
		return nil // Spare the SD card.
	case missing:
	case w.problem.readOnly():
		return w.problem.Err
	case !untouched:
		if err := w.keepCopy(); err != nil {
			return err
		}
	}

	if err := f.makeDir(); err != nil {
		return err
	}
	w.stored, w.problem = nil, nil
	if err = f.replace(content); err == nil {
		w.stored = content
	}
	w.stamp, _ = f.fs.Stamp(f.path) // If this fails, the next write only keeps a needless copy.
	return err
}

// keepCopy copies the file before it is replaced. It fails if the file must not be replaced.
func (w *soleWriter[T]) keepCopy() error {
	f := w.doc.file
	if _, problem := f.read(); problem.readOnly() {
		return problem.Err
	}
	kept, err := disk.KeepDamaged(f.fs, f.path)
	if err == nil {
		w.doc.store.log.Warn("kept a copy of a document that is damaged, or was changed while the box ran", "copy", kept)
	}
	return err
}

func (*soleWriter[T]) close() error { return nil }
