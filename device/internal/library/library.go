// Package library holds what the box remembers from one game to the next, such
// as settings and presets. Each document is a JSON file that is read once, kept
// in memory, and replaced atomically in the background when it changes.
package library

import (
	"bytes"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"sync"

	"souschef/device/internal/disk"
)

// A Library is the documents of one data directory. Only [Load] and Close wait
// for the disk. Its methods are safe for concurrent use.
type Library struct {
	fs    disk.FS
	dir   string
	log   *slog.Logger
	saver *disk.Saver

	mu       sync.Mutex
	files    []*file
	problems []Problem
}

// A Fault is why a stored document could not be used.
type Fault string

// After any fault the document starts from its defaults.
const (
	// Damaged is a file that makes no sense. It is replaced once a copy is kept.
	Damaged Fault = "damaged"
	// Newer is a file from a later version. It is never overwritten.
	Newer Fault = "newer format"
	// Unreadable is a file that the card would not give. It is never overwritten.
	Unreadable Fault = "unreadable"
)

// A Problem is a fault that [Load] met.
type Problem struct {
	Path  string
	Fault Fault
	Err   error
}

// Open returns the library in dir, which is made when there is something to save.
func Open(fsys disk.FS, dir string, log *slog.Logger) *Library {
	l := &Library{fs: fsys, dir: dir, log: log}
	l.saver = disk.NewSaver(l.save, log.With("store", "library"))
	return l
}

// Problems lists the documents that could not be loaded, in the order tried.
func (l *Library) Problems() []Problem {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Clone(l.problems)
}

// Flushed returns a receipt for every update so far. A file that was changed or
// deleted under the box is written again.
func (l *Library) Flushed() disk.Receipt { return l.saver.Request() }

// Waiting gives the documents that are not yet saved, by their paths.
func (l *Library) Waiting() map[string][]byte {
	l.mu.Lock()
	defer l.mu.Unlock()
	waiting := map[string][]byte{}
	for _, f := range l.files {
		if f.waiting {
			waiting[f.path] = f.content
		}
	}
	return waiting
}

// Saving is false from a failed write until the library has caught up.
func (l *Library) Saving() bool { return l.saver.Saving() }

// Changed signals to one receiver that Saving has flipped.
func (l *Library) Changed() <-chan struct{} { return l.saver.Changed() }

// Close tries once more to save what waits, and returns an error if some is lost.
func (l *Library) Close() error { return l.saver.Close() }

func (l *Library) add(f *file) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if slices.ContainsFunc(l.files, func(other *file) bool { return other.path == f.path }) {
		panic("library: " + f.path + " is loaded twice")
	}
	l.files = append(l.files, f)
}

func (l *Library) report(p Problem) {
	l.log.Warn("cannot use a stored document; starting from its defaults", "file", p.Path, "fault", p.Fault, "error", p.Err)
	l.mu.Lock()
	defer l.mu.Unlock()
	l.problems = append(l.problems, p)
}

// store queues content for f, in place of any that still waits.
func (l *Library) store(f *file, content []byte, dropped error) disk.Receipt {
	l.mu.Lock()
	f.content, f.waiting, f.dropped = content, true, dropped
	l.mu.Unlock()
	return l.saver.Request()
}

// save is one pass of the worker.
func (l *Library) save() error {
	l.mu.Lock()
	files := slices.Clone(l.files)
	l.mu.Unlock()

	var failed error
	for _, f := range files {
		failed = errors.Join(failed, l.saveFile(f))
	}
	return failed
}

func (l *Library) saveFile(f *file) error {
	l.mu.Lock()
	content, dropped := f.content, f.dropped
	l.mu.Unlock()
	err := f.write(l.fs, content, l.log)

	l.mu.Lock()
	defer l.mu.Unlock()
	f.waiting = err != nil || !bytes.Equal(f.content, content)
	if err = errors.Join(err, dropped); err != nil {
		return fmt.Errorf("%s: %w", f.path, err)
	}
	return nil
}
