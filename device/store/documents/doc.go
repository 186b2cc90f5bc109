package documents

import (
	"fmt"
	"path/filepath"
	"sync"

	"souschef/device/store/disk"
)

// A Doc is one remembered value. Its methods are safe for concurrent use.
type Doc[T any] struct {
	docs *Store
	file *file

	mu      sync.Mutex
	value   T
	content []byte // value, encoded
}

// Load reads the document NAME.json. If there is none, or it has a [Fault], the
// document starts as defaults.
//
// T is stored by encoding/json. If it is a struct, a field that the file lacks
// takes its default, so a field whose default is not zero must not be tagged
// omitempty or omitzero. Load panics if defaults cannot be encoded, or if the
// name was loaded before.
func Load[T any](docs *Store, name string, defaults T) *Doc[T] {
	d := &Doc[T]{docs: docs, file: &file{path: filepath.Join(docs.dir, name+".json")}}
	if err := d.set(defaults); err != nil {
		panic(fmt.Sprintf("documents: the defaults of %s: %v", name, err))
	}
	// Take the stamp first, so that a change during the read is noticed later.
	d.file.stamp, _ = docs.fs.Stamp(d.file.path) // If this fails, the read below reports why.
	fault, err := d.read()
	switch fault {
	case Damaged:
		d.file.damaged = true
	case Newer, Unreadable:
		d.file.readOnly = err
	}
	d.file.stored, d.file.content = d.content, d.content
	docs.add(d.file)

	if err != nil {
		docs.report(Problem{Path: d.file.path, Fault: fault, Err: err})
	}
	if fault == Damaged {
		docs.store(d.file, d.content, nil)
	}
	return d
}

// Get returns the present value. Its maps and slices are shared with other
// callers, and must not be changed.
func (d *Doc[T]) Get() T {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.value
}

// Update replaces the value at once with what change returns, and saves it in
// the background. change gets a deep copy, which it may alter, and must not
// call d's methods. A value that cannot be stored is dropped, and the store is
// then not saving until the document's next update.
func (d *Doc[T]) Update(change func(T) T) disk.Receipt {
	d.mu.Lock()
	defer d.mu.Unlock()

	draft, err := decode[T](d.content)
	if err == nil {
		err = d.set(change(draft))
	}
	return d.docs.store(d.file, d.content, err)
}

func (d *Doc[T]) set(value T) error {
	content, err := Encode(value)
	if err != nil {
		return err
	}
	d.value, d.content = value, content
	return nil
}

// read replaces the defaults with what is stored, if anything is.
func (d *Doc[T]) read() (Fault, error) {
	content, err := readFile(d.docs.fs, d.file.path)
	switch {
	case disk.IsMissing(err):
		return "", nil
	case err != nil:
		return Unreadable, err
	}
	value, err := decodeStored(content, d.value)
	if err == nil {
		err = d.set(value)
	}
	return faultOf(err), err
}
