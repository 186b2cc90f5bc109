package disk

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
)

// The data includes people's names, so only the daemon's user may read it.
const (
	fileMode = 0o600
	dirMode  = 0o700
)

// OS is the real file system.
var OS FS = osFS{}

type osFS struct{}

func (osFS) Open(path string) (io.ReadSeekCloser, error) {
	return open(path, os.O_RDONLY)
}

func (osFS) Stamp(path string) (Stamp, error) { return stampOf(os.Stat(path)) }

func (osFS) Create(path string) (File, error) {
	return writable(open(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC))
}

func (osFS) Append(path string) (File, error) {
	return writable(open(path, os.O_WRONLY|os.O_APPEND))
}

func (osFS) Truncate(path string, size int64) error { return os.Truncate(path, size) }
func (osFS) Rename(from, to string) error           { return os.Rename(from, to) }
func (osFS) Remove(path string) error               { return os.Remove(path) }
func (osFS) Mkdir(dir string) error                 { return os.Mkdir(dir, dirMode) }

func (osFS) List(dir string) ([]string, error) {
	d, err := open(dir, os.O_RDONLY)
	if err != nil {
		return nil, err
	}
	names, err := d.Readdirnames(0)
	return names, errors.Join(err, d.Close())
}

func (osFS) SyncDir(dir string) error {
	if runtime.GOOS == "windows" {
		return nil // Windows cannot sync a directory.
	}
	d, err := open(dir, os.O_RDONLY)
	if err != nil {
		return err
	}
	err = d.Sync()
	if errors.Is(err, syscall.EINVAL) || errors.Is(err, errors.ErrUnsupported) {
		err = nil // Some file systems, such as a shared folder, cannot sync a directory.
	}
	return errors.Join(err, d.Close())
}

func open(path string, flag int) (*os.File, error) {
	return os.OpenFile(filepath.Clean(path), flag, fileMode)
}

type osFile struct{ *os.File }

func writable(file *os.File, err error) (File, error) { return osFile{file}, err }

func (f osFile) Stamp() (Stamp, error) { return stampOf(f.Stat()) }

func stampOf(info fs.FileInfo, err error) (Stamp, error) {
	if err != nil {
		return Stamp{}, err
	}
	return Stamp{info.Size(), info.ModTime().UnixNano()}, nil
}
