package disk

import (
	"errors"
	"io"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// AsOwner is like [OS], for a command that root may run in the daemon's directory. The files
// that it creates belong to the directory's owner, so the daemon can still use them.
var AsOwner Shared = ownerFS{}

type ownerFS struct{ osFS }

func (ownerFS) Open(path string) (io.ReadSeekCloser, error) {
	return openAsOwner(path, os.O_RDONLY)
}

func (ownerFS) Create(path string) (File, error) {
	return writable(openAsOwner(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC))
}

func (o ownerFS) Mkdir(dir string) error {
	if err := o.osFS.Mkdir(dir); err != nil {
		return err
	}
	if uid, gid, found := dirOwner(filepath.Dir(dir)); found {
		return os.Lchown(dir, uid, gid)
	}
	return nil
}

func (ownerFS) Exclusively(path string, do func() error) error {
	file, err := openAsOwner(path, os.O_RDONLY|os.O_CREATE)
	if err != nil {
		return err
	}
	if err := file.Close(); err != nil {
		return err
	}
	return withLock(flock.New(path, flock.SetFlag(os.O_RDONLY)), do)
}

func openAsOwner(path string, flag int) (*os.File, error) {
	uid, gid, found := dirOwner(filepath.Dir(path))
	if !found {
		return open(path, flag)
	}
	// Refuse symlinks out of the directory, or its owner could have root open and chown any file.
	root, err := os.OpenRoot(filepath.Dir(path))
	if err != nil {
		return nil, err
	}
	file, err := root.OpenFile(filepath.Base(path), flag, fileMode)
	if err := errors.Join(err, root.Close()); err != nil {
		return nil, err
	}
	if flag&os.O_CREATE != 0 {
		if err := file.Chown(uid, gid); err != nil {
			return nil, errors.Join(err, file.Close())
		}
	}
	return file, nil
}
