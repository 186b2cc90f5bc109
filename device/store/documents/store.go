// Package documents stores what the box remembers from one game to the next, such
// as settings and presets. Each document is a JSON file that is kept in memory,
// and replaced atomically in the background when it changes.
package documents

import (
	"errors"
	"log/slog"
	"slices"
	"sync"

	"souschef/device/store/disk"
)

// A Store holds the documents of one data directory, and saves them on one goroutine.
// Only loading a document and Close wait for the disk. Its methods are safe for concurrent use.
type Store struct {
	fs    disk.FS
	dir   string
	log   *slog.Logger
	saver *disk.Saver

	mu       sync.Mutex
	docs     []document
	problems []Problem
}

// document is a [Doc] of any type.
type document interface {
	path() string
	unsaved() (content []byte, waiting bool)
	save() error
	close() error
}

// Open returns the store in dir, which is created when there is something to save.
func Open(fsys disk.FS, dir string, log *slog.Logger) *Store {
	s := &Store{fs: fsys, dir: dir, log: log}
	s.saver = disk.NewSaver(func() error { return s.each(document.save) }, log.With("store", "documents"))
	return s
}

// Problems returns the latest problem of each file that has had one, in the order found.
func (s *Store) Problems() []Problem {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.problems)
}

// Flushed returns a receipt for every update so far. It also checks each file
// for changes made by other programs, which costs one stat for each.
func (s *Store) Flushed() disk.Receipt { return s.saver.Request() }

// Waiting returns the contents of the files that are not yet saved, by path.
func (s *Store) Waiting() map[string][]byte {
	contents := map[string][]byte{}
	for _, d := range s.loaded() {
		if content, waiting := d.unsaved(); waiting {
			contents[d.path()] = content
		}
	}
	return contents
}

// Saving reports whether saving works. It is false from a failed write until a retry succeeds.
func (s *Store) Saving() bool { return s.saver.Saving() }

// Changed returns a channel, for one receiver, that signals when the result of
// Saving or the value of a [Shared] document has changed.
func (s *Store) Changed() <-chan struct{} { return s.saver.Changed() }

// Close tries once more to save every update, and returns an error if any is lost.
func (s *Store) Close() error { return errors.Join(s.saver.Close(), s.each(document.close)) }

func (s *Store) add(d document) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if slices.ContainsFunc(s.docs, func(other document) bool { return other.path() == d.path() }) {
		panic("documents: " + d.path() + " is loaded twice")
	}
	s.docs = append(s.docs, d)
}

func (s *Store) loaded() []document {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.docs)
}

// each calls do for every document, and joins the errors.
func (s *Store) each(do func(document) error) (err error) {
	for _, d := range s.loaded() {
		err = errors.Join(err, do(d))
	}
	return err
}

// report records and logs a problem, unless it is nil or already known.
func (s *Store) report(p *Problem) {
	if p == nil {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	switch i := slices.IndexFunc(s.problems, func(known Problem) bool { return known.Path == p.Path }); {
	case i < 0:
		s.problems = append(s.problems, *p)
	case s.problems[i].Err.Error() == p.Err.Error():
		return
	default:
		s.problems[i] = *p
	}
	s.log.Warn("cannot use a stored document", "file", p.Path, "fault", p.Fault, "error", p.Err)
}
