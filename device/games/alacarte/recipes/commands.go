package recipes

import (
	"errors"
	"fmt"
	"io"

	"souschef/device/store/disk"
)

// Import is [Editor.ImportEncoded] for a command. It returns once the tiles are on
// the disk. If the disk fails, the error says whether they were imported.
func Import(fsys disk.FS, dir string, csv io.Reader, encoding string) (Report, error) {
	file, err := readSheet(csv, encoding)
	if err != nil {
		return Report{}, err
	}
	var report Report
	outcome, err := bookFile.Edit(fsys, dir, func(d document) (_ document, err error) {
		d.Tiles, report, err = file.mergeInto(d.Tiles)
		return d, err
	})
	switch _, refused := errors.AsType[*FileError](err); {
	case refused:
		return Report{}, err
	case err != nil && outcome.Written:
		return Report{}, fmt.Errorf("%s: %w", english().Say("import.unsynced"), err)
	case err != nil:
		return Report{}, fmt.Errorf("%s: %w", english().Say("import.refused"), err)
	}
	report.damagedCopy = outcome.DamagedCopy
	return report, nil
}

// Export is [Book.Export] for a command. It changes no file.
func Export(fsys disk.FS, dir string, w io.Writer) error {
	d, err := bookFile.Read(fsys, dir)
	if err != nil {
		return err
	}
	return writeCSV(w, d.Tiles)
}
