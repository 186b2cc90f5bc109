package documents

import (
	"bytes"
	"errors"
	"fmt"
	"sync"

	"souschef/device/store/disk"
)

// A Doc is one stored value. Its methods are safe for concurrent use.
type Doc[T any] struct {
	store  *Store
	file   file[T]
	writer writer
	shared bool

	mu      sync.Mutex
	current version[T]
	waiting bool  // the file may lack an update
	dropped error // why the latest update could not be encoded
}

// A writer keeps a document's file up to date. It runs on the store's goroutine.
type writer interface {
	write() error
	close() error
}

// Load reads the document NAME.json, which no other process may change while the store
// is open. If the file is missing or has a [Fault], the document starts as defaults.
//
// T is stored by encoding/json. If it is a struct, a field that the file lacks
// takes its default, so a field whose default is not zero must not be tagged
// omitempty or omitzero. Load panics if defaults cannot be encoded, or if the
// name was loaded before.
//
// A document starts at format 1, and each of its migrations, oldest first, adds a format.
// An older file is migrated in memory, and stays as it is until the value next changes.
func Load[T any](docs *Store, name string, defaults T, migrations ...Migration) *Doc[T] {
	d := &Doc[T]{store: docs, file: newFile(docs.fs, docs.dir, name, defaults, migrations...)}
	// Take the stamp first, so that a change during the read is noticed later.
	stamp, _ := docs.fs.Stamp(d.file.path) // If this fails, the read below reports why.
	stored, problem := d.file.read()
	d.writer = &soleWriter[T]{doc: d, stamp: stamp, stored: stored.content, problem: problem}
	d.start(stored, problem)
	return d
}

// start adds the document to its store, and has a damaged file replaced.
func (d *Doc[T]) start(stored version[T], problem *Problem) {
	d.current, d.waiting = stored, problem.damaged()
	d.store.add(d)
	d.store.report(problem)
	if problem.damaged() {
		d.store.saver.Request()
	}
}

// Get returns the current value. Its maps and slices are shared with other
// callers, and must not be changed.
func (d *Doc[T]) Get() T {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.current.value
}

// Update replaces the value at once with what change returns, and saves it in
// the background. change gets a deep copy, which it may alter, and must not
// call d's methods. A value that cannot be encoded is dropped, and the store is
// then not saving until the document's next update.
func (d *Doc[T]) Update(change func(T) T) disk.Receipt {
	receipt, _ := d.TryUpdate(func(value T) (T, error) { return change(value), nil }) // Only change can fail it.
	return receipt
}

// TryUpdate is like Update, but if change returns an error, it changes nothing and returns that error.
func (d *Doc[T]) TryUpdate(change func(T) (T, error)) (disk.Receipt, error) {
	d.mu.Lock()
	defer d.mu.Unlock()

	value, dropped := d.current.clone()
	if dropped == nil {
		changed, err := change(value)
		if err != nil {
			return disk.Receipt{}, err
		}
		dropped = d.set(changed)
	}
	d.waiting, d.dropped = true, dropped
	return d.store.saver.Request(), nil
}

// set replaces the value, unless it cannot be encoded. The caller holds d.mu.
func (d *Doc[T]) set(value T) error {
	next, err := d.file.encode(value)
	if err != nil {
		return fmt.Errorf("%s: %w", d.file.path, err)
	}
	if d.shared && !next.equal(d.current) {
		d.store.saver.SignalChange()
	}
	d.current = next
	return nil
}

// finishWrite records the result of an attempt to make the file hold content.
func (d *Doc[T]) finishWrite(content []byte, err error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.waiting = err != nil || !bytes.Equal(d.current.content, content)
}

func (d *Doc[T]) path() string { return d.file.path }

func (d *Doc[T]) unsaved() (content []byte, waiting bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.current.content, d.waiting
}

func (d *Doc[T]) save() error {
	d.mu.Lock()
	dropped := d.dropped
	d.mu.Unlock()
	return errors.Join(d.writer.write(), dropped)
}

func (d *Doc[T]) close() error { return d.writer.close() }
