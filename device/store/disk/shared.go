package disk

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/fsnotify/fsnotify"
	"github.com/gofrs/flock"
)

// Shared is an [FS] that other processes use too, as [OS] is.
type Shared interface {
	FS
	// Exclusively calls do while it holds an exclusive lock on the file at path.
	Exclusively(path string, do func() error) error
	// Watch calls changed whenever the file at path may have changed, until
	// stop returns. The file's directory must exist.
	Watch(path string, changed func()) (stop func() error, err error)
}

const (
	// lockTimeout keeps a suspended process from hanging the others.
	lockTimeout = 10 * time.Second
	lockRetry   = 5 * time.Millisecond
)

// Exclusively calls do under the lock at path. A file system that is not [Shared] needs no lock.
func Exclusively(fsys FS, path string, do func() error) error {
	if shared, ok := fsys.(Shared); ok {
		return shared.Exclusively(path, do)
	}
	return do()
}

func (osFS) Exclusively(path string, do func() error) error {
	return withLock(flock.New(path, flock.SetPermissions(fileMode)), do)
}

func withLock(lock *flock.Flock, do func() error) error {
	ctx, cancel := context.WithTimeout(context.Background(), lockTimeout)
	defer cancel()
	switch _, err := lock.TryLockContext(ctx, lockRetry); {
	case errors.Is(err, context.DeadlineExceeded):
		return fmt.Errorf("%s is still %w after %v", lock.Path(), ErrInUse, lockTimeout)
	case err != nil:
		return err
	}
	return errors.Join(do(), lock.Unlock())
}

func (osFS) Watch(path string, changed func()) (stop func() error, err error) {
	// A watch on the file itself would end when the file is replaced.
	dir := filepath.Dir(path)
	if _, err := os.Stat(dir); err != nil {
		return nil, err
	}
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	if err := watcher.Add(dir); err != nil {
		return nil, errors.Join(err, watcher.Close())
	}
	done := make(chan struct{})
	go func() {
		defer close(done)
		forwardEvents(watcher, filepath.Base(path), changed)
	}()
	return func() error {
		err := watcher.Close()
		<-done
		return err
	}, nil
}

func forwardEvents(watcher *fsnotify.Watcher, name string, changed func()) {
	for {
		select {
		case event, open := <-watcher.Events:
			if !open {
				return
			}
			if filepath.Base(event.Name) == name {
				changed()
			}
		case _, open := <-watcher.Errors:
			if !open {
				return
			}
			changed() // Events may have been dropped.
		}
	}
}
