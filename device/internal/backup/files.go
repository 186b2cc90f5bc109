package backup

import (
	"errors"
	"io"
	"path/filepath"

	"souschef/device/internal/disk"
	"souschef/device/internal/journal"
)

// eachGame visits the games' files in the order of play. If visit finds one
// missing, it may have been resumed under a new number, and is looked for there.
func eachGame(fsys disk.FS, dir string, visit func(path string) error) error {
	stored := journal.OpenArchive(fsys, dir)
	var done int64
	for again := true; again; {
		again = false
		numbers, err := stored.Numbers()
		if err != nil {
			return err
		}
		for _, number := range numbers {
			if number <= done {
				continue
			}
			done = number
			if err := visit(stored.Path(number)); disk.IsMissing(err) {
				again = true
			} else if err != nil {
				return err
			}
		}
	}
	return nil
}

func locate(dir, name string) string { return filepath.Join(dir, filepath.FromSlash(name)) }

func readFile(fsys disk.FS, path string) ([]byte, error) {
	file, err := fsys.Open(path)
	if err != nil {
		return nil, err
	}
	content, err := io.ReadAll(io.LimitReader(file, maxFile+1))
	if len(content) > maxFile {
		err = TooLarge()
	}
	return content, errors.Join(err, file.Close())
}
