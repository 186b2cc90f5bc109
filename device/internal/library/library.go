// Package library holds what the box remembers from one game to the next, such
// as settings and presets. Each document is a JSON file that is read once, kept
// in memory, and replaced atomically in the background when it changes.
package library

import (
	"bytes"
	"errors"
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

// A file is the stored side of a document.
type file struct {
	path    string
	damaged bool   // a copy must be kept first; belongs to the worker
	unsaved []byte // guarded by Library.mu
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

// Flushed returns a receipt for every update so far, apart from those whose own
// receipt said at once that they will not be stored.
func (l *Library) Flushed() disk.Receipt { return l.saver.Request() }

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
func (l *Library) store(f *file, content []byte) disk.Receipt {
	l.mu.Lock()
	f.unsaved = content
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
	content := f.unsaved
	l.mu.Unlock()
	if content == nil {
		return nil
	}
	if err := l.write(f, content); err != nil {
		return err
	}

	l.mu.Lock()
	defer l.mu.Unlock()
	if bytes.Equal(f.unsaved, content) {
		f.unsaved = nil
	}
	return nil
}

func (l *Library) write(f *file, content []byte) error {
	if err := disk.MakeDir(l.fs, l.dir); err != nil {
		return err
	}
	if f.damaged {
		switch kept, err := disk.KeepDamaged(l.fs, f.path); {
		case err == nil:
			l.log.Warn("kept a copy of the damaged document", "copy", kept)
		case !disk.IsMissing(err):
			return err
		}
		f.damaged = false
	}
	return disk.Replace(l.fs, f.path, bytes.NewReader(content))
}
