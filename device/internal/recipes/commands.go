package recipes

import (
	"io"

	"souschef/device/internal/disk"
	"souschef/game/alacarte"
)

// Import is [Book.Import] for a process that holds no book. It returns once the
// tiles are on the disk. An empty encoding is told from the file.
func Import(fsys disk.FS, dir string, csv io.Reader, encoding string) (Report, error) {
	file, err := readSheet(csv, encoding)
	if err != nil {
		return Report{}, err
	}
	var report Report
	done, err := newStore(fsys, dir).update(func(tiles []alacarte.Dish) (_ []alacarte.Dish, err error) {
		report, err = file.compare(tiles)
		return apply(tiles, importing(file.tiles)), err
	})
	if err != nil {
		return Report{}, err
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
	return writeCSV(w, s.tiles)
}
