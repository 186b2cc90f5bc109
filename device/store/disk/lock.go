package disk

import (
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"

	"github.com/gofrs/flock"
)

// ErrInUse says that another daemon holds the data directory.
var ErrInUse = errors.New("in use by another souschef")

// LockPath returns the path of the file that [Lock] locks in the data directory.
func LockPath(dir string) string { return filepath.Join(dir, "lock") }

// Lock keeps other daemons out of the data directory until unlock is called or the process
// ends. It creates the directory if necessary. Its only error is [ErrInUse]. Other failures are
// only logged, since an SD card that cannot store a lock file must not stop play.
func Lock(dir string, log *slog.Logger) (unlock func(), err error) {
	lock := flock.New(LockPath(dir), flock.SetPermissions(fileMode))
	// A failing SD card may fail to sync the directory and still allow a lock.
	dirErr := MakeDir(OS, dir)
	switch held, err := lock.TryLock(); {
	case err != nil:
		log.Warn("cannot lock the data directory", "dir", dir, "error", errors.Join(dirErr, err))
	case !held:
		return nil, fmt.Errorf("the data directory %s is %w: stop that one, or choose another directory with --data", dir, ErrInUse)
	}
	return func() {
		if err := lock.Unlock(); err != nil {
			log.Warn("cannot unlock the data directory", "dir", dir, "error", err)
		}
	}, nil
}
