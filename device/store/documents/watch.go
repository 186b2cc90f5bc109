package documents

import (
	"errors"
	"log/slog"
	"path/filepath"
	"sync/atomic"

	"souschef/device/store/disk"
)

// A watch detects changes to a file. Its methods are not safe for concurrent use.
type watch struct {
	fs   disk.FS
	path string
	log  *slog.Logger
	wake func()

	quiet  atomic.Bool // no notification has come since the last check
	stamp  disk.Stamp
	stops  []func() error
	warned bool
}

// changed reports whether the file may have changed. It always makes one stat, to
// catch changes for which no notification came.
func (w *watch) changed() bool {
	stamp, _ := w.fs.Stamp(w.path) // A file that cannot be found has the zero stamp.
	if w.quiet.Swap(true) && stamp == w.stamp {
		return false
	}
	if stamp == (disk.Stamp{}) && stamp != w.stamp {
		w.log.Warn("a document's file is gone", "file", w.path)
	}
	w.stamp = stamp
	if err := w.renew(); err != nil && !w.warned {
		w.warned = true
		w.log.Warn("cannot watch a document; a command's change to it may show only after the next move", "file", w.path, "error", err)
	}
	return true
}

// renew restarts the notifications, since they stay attached to a directory that is
// deleted or moved away. It also watches the directory's own name, to detect that.
func (w *watch) renew() error {
	shared, ok := w.fs.(disk.Shared)
	if !ok {
		return nil
	}
	failure := w.stop()
	for _, path := range []string{filepath.Dir(w.path), w.path} {
		stop, err := shared.Watch(path, func() {
			w.quiet.Store(false)
			w.wake()
		})
		if err == nil {
			w.stops = append(w.stops, stop)
		} else if path == w.path && !disk.IsMissing(err) { // The directory's parent may be unreadable.
			failure = errors.Join(failure, err)
		}
	}
	return failure
}

func (w *watch) stop() (err error) {
	for _, stop := range w.stops {
		err = errors.Join(err, stop())
	}
	w.stops = nil
	return err
}
