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

// Lock keeps other daemons out of the data directory, which it makes if need
// be, until unlock is called or the process ends. Its only error is [ErrInUse]:
// an SD card that cannot take a lock file must not stop play, so that is logged.
func Lock(dir string, log *slog.Logger) (unlock func(), err error) {
	lock := flock.New(filepath.Join(dir, "lock"), flock.SetPermissions(fileMode))
	// A failing SD card may refuse the directory's sync and still hold a lock.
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
