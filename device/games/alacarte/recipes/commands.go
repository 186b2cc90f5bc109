package recipes

import (
	"errors"
	"fmt"
	"io"

	"souschef/device/store/disk"
)

// Import is [Book.Import] for a process that holds no book. It returns once the
// tiles are on the disk. An error of the disk says what became of the tiles.
func Import(fsys disk.FS, dir string, csv io.Reader, encoding string) (Report, error) {
	file, err := readSheet(csv, encoding)
	if err != nil {
		return Report{}, err
	}
	var report Report
	done, err := newStore(fsys, dir).update(func(stored document) (_ document, err error) {
		report, err = file.compare(stored.Tiles)
		return stored.with(keyedEdit{edit: importEdit(file.tiles)}), err
	})
	switch _, refused := errors.AsType[*FileError](err); {
	case refused:
		return Report{}, err
	case err != nil && done.applied:
		return Report{}, fmt.Errorf("%s: %w", english().Say("import.unsynced"), err)
	case err != nil:
		return Report{}, fmt.Errorf("%s: %w", english().Say("import.refused"), err)
	}
	report.kept = done.kept
	return report, nil
}

// Export is [Book.Export] for a process that holds no book. It changes no file.
func Export(fsys disk.FS, dir string, w io.Writer) error {
	s := newStore(fsys, dir)
	if s.read(); s.err != nil {
		return s.unusable()
	}
	return writeCSV(w, s.doc.Tiles)
}
