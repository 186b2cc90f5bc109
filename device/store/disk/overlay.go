package disk

import (
	"bytes"
	"hash/crc32"
	"io"
	"path/filepath"
	"slices"
)

// Overlay returns a view of fsys for reading, in which files that wait in memory
// stand at their paths. Changes go to fsys, and do not show through those files.
func Overlay(fsys FS, waiting map[string][]byte) FS { return overlayFS{fsys, waiting} }

type overlayFS struct {
	FS
	waiting map[string][]byte
}

func (o overlayFS) Open(path string) (io.ReadSeekCloser, error) {
	if content, waits := o.waiting[path]; waits {
		return memoryReader{bytes.NewReader(content)}, nil
	}
	return o.FS.Open(path)
}

func (o overlayFS) Stamp(path string) (Stamp, error) {
	if content, waits := o.waiting[path]; waits {
		return Stamp{int64(len(content)), int64(crc32.ChecksumIEEE(content))}, nil
	}
	return o.FS.Stamp(path)
}

func (o overlayFS) List(dir string) ([]string, error) {
	names, err := o.FS.List(dir)
	for _, name := range namesIn(filepath.Clean(dir), o.waiting) {
		if IsMissing(err) {
			err = nil
		}
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names, err
}
