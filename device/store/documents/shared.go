package documents

import (
	"path/filepath"
	"strings"

	"souschef/device/store/disk"
)

// Shared describes a document that commands may change while the daemon runs. The daemon
// calls Load, and commands call Read and Edit. Each writer holds NAME.lock while it reads
// and replaces the file, so none overwrites another's change.
type Shared[T any] struct {
	// Name and Defaults are as for [Load].
	Name     string
	Defaults T
	// Check validates and normalises each value that is read. An error means that the file is [Damaged].
	Check func(T) (T, error)
	// Merge combines two values that were both derived from base: ours has the daemon's
	// unsaved updates, and theirs is in the file. It must not alter its arguments.
	Merge func(base, ours, theirs T) T
}

// An Outcome says how far an edit of a shared file got, whether or not it then failed.
type Outcome struct {
	// Written is set if the file has the change. After an error, a power cut may still lose it.
	Written bool
	// DamagedCopy is the path of the copy that was kept of a damaged file.
	DamagedCopy string

	problem *Problem
}

// Load is like the function [Load], but the document also takes in changes to its file.
func (s Shared[T]) Load(docs *Store) *Doc[T] {
	f := s.open(docs.fs, docs.dir)
	// Start the watch first, so that a change during the read is noticed.
	w := &watch{fs: docs.fs, path: f.path, log: docs.log, wake: func() { docs.saver.Request() }}
	w.changed()
	stored, problem := f.read()
	f.base = stored

	d := &Doc[T]{store: docs, file: f.file, shared: true}
	d.writer = &sharedWriter[T]{doc: d, file: f, merge: s.Merge, watch: w}
	d.start(stored, problem)
	if !w.quiet.Load() {
		w.wake() // The notification came before the store had the document.
	}
	return d
}

// Read returns the value that is stored in dir. It changes no file.
func (s Shared[T]) Read(fsys disk.FS, dir string) (T, error) {
	stored, problem := s.open(fsys, dir).read()
	if problem != nil {
		return stored.value, problem.asError()
	}
	return stored.value, nil
}

// Edit replaces the value that is stored in dir with what change returns, and
// waits until that is on the disk. change must not alter its argument.
func (s Shared[T]) Edit(fsys disk.FS, dir string, change func(T) (T, error)) (Outcome, error) {
	f := s.open(fsys, dir)
	return f.edit(func(stored version[T]) (version[T], error) {
		value, err := change(stored.value)
		if err != nil {
			return stored, err
		}
		return f.encode(value)
	})
}

func (s Shared[T]) open(fsys disk.FS, dir string) *sharedFile[T] {
	f := newFile(fsys, dir, s.Name, s.Defaults)
	f.check = s.Check
	return &sharedFile[T]{file: f, base: f.defaults}
}

// A sharedFile is the file of a [Shared] document, as one process last saw it.
type sharedFile[T any] struct {
	file[T]
	base     version[T] // the latest valid version that was read or written
	unsynced bool       // the last write may not be durable, so it must be repeated
}

// edit reads, changes and replaces the file while it holds the lock. If the file is
// damaged, change gets the latest valid version.
func (f *sharedFile[T]) edit(change func(stored version[T]) (version[T], error)) (outcome Outcome, err error) {
	if err := f.makeDir(); err != nil {
		return outcome, err
	}
	err = disk.Exclusively(f.fs, strings.TrimSuffix(f.path, extension)+".lock", func() error {
		stored, problem := f.read()
		outcome.problem = problem
		if problem.readOnly() {
			return problem.asError()
		}
		if problem.damaged() {
			stored = f.base
		}
		next, err := change(stored)
		if err != nil {
			return err
		}
		f.base = stored
		outcome, err = f.write(next, problem)
		return err
	})
	return outcome, err
}

// write replaces the file, which holds f.base unless it has a problem.
func (f *sharedFile[T]) write(next version[T], problem *Problem) (Outcome, error) {
	outcome := Outcome{problem: problem}
	if problem.damaged() {
		kept, err := disk.KeepDamaged(f.fs, f.path)
		if err != nil {
			return outcome, err
		}
		outcome.DamagedCopy = kept
	} else if next.equal(f.base) && !f.unsynced {
		// Spare the SD card a write, but sync: the last writer may have crashed before its sync.
		err := f.fs.SyncDir(filepath.Dir(f.path))
		outcome.Written = err == nil
		return outcome, err
	}

	err := f.replace(next.content)
	if outcome.Written = err == nil || f.holds(next); outcome.Written {
		f.base, f.unsynced = next, err != nil
	}
	return outcome, err
}

func (f *sharedFile[T]) holds(v version[T]) bool {
	stored, problem := f.read()
	return problem == nil && stored.equal(v)
}
