package disk

import (
	"bytes"
	"hash/crc32"
	"io"
	"path/filepath"
	"slices"
)

// Overlay returns a view of fsys for reading, in which pending files, by path, appear as if
// they had been written. Writes go to fsys, and do not affect the pending files.
func Overlay(fsys FS, pending map[string][]byte) FS { return overlayFS{fsys, pending} }

type overlayFS struct {
	FS
	pending map[string][]byte
}

func (o overlayFS) Open(path string) (io.ReadSeekCloser, error) {
	if content, ok := o.pending[path]; ok {
		return memoryReader{bytes.NewReader(content)}, nil
	}
	return o.FS.Open(path)
}

func (o overlayFS) Stamp(path string) (Stamp, error) {
	if content, ok := o.pending[path]; ok {
		return Stamp{int64(len(content)), int64(crc32.ChecksumIEEE(content))}, nil
	}
	return o.FS.Stamp(path)
}

func (o overlayFS) List(dir string) ([]string, error) {
	names, err := o.FS.List(dir)
	for _, name := range namesIn(filepath.Clean(dir), o.pending) {
		if IsMissing(err) {
			err = nil
		}
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names, err
}
