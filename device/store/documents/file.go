package documents

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"path/filepath"

	"souschef/device/store/disk"
)

const extension = ".json"

var errTooLarge = fmt.Errorf("the document is larger than %d MiB", MaxSize>>20)

// A file says where and how a document is stored.
type file[T any] struct {
	fs         disk.FS
	path       string
	defaults   version[T]
	migrations []Migration
	// check, if set, validates and normalises each value that is read.
	check func(T) (T, error)
}

func newFile[T any](fsys disk.FS, dir, name string, defaults T, migrations ...Migration) file[T] {
	f := file[T]{fs: fsys, path: filepath.Join(dir, name+extension), migrations: migrations}
	var err error
	if f.defaults, err = f.encode(defaults); err != nil {
		panic(fmt.Sprintf("documents: the defaults of %s: %v", name, err))
	}
	return f
}

// read returns what is stored, or the defaults if the file is missing or has a problem.
// It needs no lock, since the file is only ever replaced whole.
func (f file[T]) read() (version[T], *Problem) {
	content, err := f.readAll()
	switch {
	case disk.IsMissing(err):
		return f.defaults, nil
	case err != nil:
		return f.defaults, &Problem{f.path, Unreadable, err}
	}
	stored, err := f.decode(content)
	switch {
	case errors.Is(err, errNewer):
		return f.defaults, &Problem{f.path, Newer, err}
	case err != nil:
		return f.defaults, &Problem{f.path, Damaged, err}
	}
	return stored, nil
}

func (f file[T]) readAll() ([]byte, error) {
	opened, err := f.fs.Open(f.path)
	if err != nil {
		return nil, err
	}
	content, err := io.ReadAll(io.LimitReader(opened, MaxSize+1))
	if len(content) > MaxSize {
		err = errTooLarge
	}
	return content, errors.Join(err, opened.Close())
}

func (f file[T]) makeDir() error { return disk.MakeDir(f.fs, filepath.Dir(f.path)) }

func (f file[T]) replace(content []byte) error {
	return disk.Replace(f.fs, f.path, bytes.NewReader(content))
}
