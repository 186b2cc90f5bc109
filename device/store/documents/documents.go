// Package documents holds what the box remembers from one game to the next, such
// as settings and presets. Each document is a JSON file that is read once, kept
// in memory, and replaced atomically in the background when it changes.
package documents

import (
	"bytes"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"sync"

	"souschef/device/store/disk"
)

// A Store is the documents of one data directory. Only [Load] and Close wait
// for the disk. Its methods are safe for concurrent use.
type Store struct {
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
	// Damaged is a file that cannot be decoded. It is replaced once a copy is kept.
	Damaged Fault = "damaged"
	// Newer is a file from a later version. It is never overwritten.
	Newer Fault = "newer format"
	// Unreadable is a file that could not be read from the SD card. It is never overwritten.
	Unreadable Fault = "unreadable"
)

// A Problem is a fault that [Load] met.
type Problem struct {
	Path  string
	Fault Fault
	Err   error
}

// Open returns the store in dir, which is made when there is something to save.
func Open(fsys disk.FS, dir string, log *slog.Logger) *Store {
	s := &Store{fs: fsys, dir: dir, log: log}
	s.saver = disk.NewSaver(s.save, log.With("store", "documents"))
	return s
}

// Problems lists the documents that could not be loaded, in the order tried.
func (s *Store) Problems() []Problem {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.problems)
}

// Flushed returns a receipt for every update so far. A file that was changed or
// deleted while the box ran is written again.
func (s *Store) Flushed() disk.Receipt { return s.saver.Request() }

// Waiting gives the documents that are not yet saved, by their paths.
func (s *Store) Waiting() map[string][]byte {
	s.mu.Lock()
	defer s.mu.Unlock()
	waiting := map[string][]byte{}
	for _, f := range s.files {
		if f.waiting {
			waiting[f.path] = f.content
		}
	}
	return waiting
}

// Saving is false from a failed write until the store has caught up.
func (s *Store) Saving() bool { return s.saver.Saving() }

// Changed signals to one receiver that Saving has flipped.
func (s *Store) Changed() <-chan struct{} { return s.saver.Changed() }

// Close tries once more to save what waits, and returns an error if some is lost.
func (s *Store) Close() error { return s.saver.Close() }

func (s *Store) add(f *file) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if slices.ContainsFunc(s.files, func(other *file) bool { return other.path == f.path }) {
		panic("documents: " + f.path + " is loaded twice")
	}
	s.files = append(s.files, f)
}

func (s *Store) report(p Problem) {
	s.log.Warn("cannot use a stored document; starting from its defaults", "file", p.Path, "fault", p.Fault, "error", p.Err)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.problems = append(s.problems, p)
}

// store queues content for f, in place of any that still waits.
func (s *Store) store(f *file, content []byte, dropped error) disk.Receipt {
	s.mu.Lock()
	f.content, f.waiting, f.dropped = content, true, dropped
	s.mu.Unlock()
	return s.saver.Request()
}

// save is one pass of the worker.
func (s *Store) save() error {
	s.mu.Lock()
	files := slices.Clone(s.files)
	s.mu.Unlock()

	var failed error
	for _, f := range files {
		failed = errors.Join(failed, s.saveFile(f))
	}
	return failed
}

func (s *Store) saveFile(f *file) error {
	s.mu.Lock()
	content, dropped := f.content, f.dropped
	s.mu.Unlock()
	err := f.write(s.fs, content, s.log)

	s.mu.Lock()
	defer s.mu.Unlock()
	f.waiting = err != nil || !bytes.Equal(f.content, content)
	if err = errors.Join(err, dropped); err != nil {
		return fmt.Errorf("%s: %w", f.path, err)
	}
	return nil
}
