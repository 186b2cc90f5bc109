package backup

import (
	"io"
	"path/filepath"

	"souschef/device/store/disk"
	"souschef/device/store/journal"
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

// fromStart reads a file again. If it cannot, each read fails.
func fromStart(file io.ReadSeeker) io.Reader {
	if _, err := file.Seek(0, io.SeekStart); err != nil {
		return errorReader{err}
	}
	return file
}

type errorReader struct{ err error }

func (f errorReader) Read([]byte) (int, error) { return 0, f.err }
