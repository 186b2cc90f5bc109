package library

import (
	"bytes"
	"fmt"
	"path/filepath"
	"sync"

	"souschef/device/internal/disk"
)

// A Doc is one remembered value. Its methods are safe for concurrent use.
type Doc[T any] struct {
	lib    *Library
	file   *file
	frozen bool // the file must not be overwritten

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
func Load[T any](lib *Library, name string, defaults T) *Doc[T] {
	d := &Doc[T]{lib: lib, file: &file{path: filepath.Join(lib.dir, name+".json")}}
	if err := d.set(defaults); err != nil {
		panic(fmt.Sprintf("library: the defaults of %s: %v", name, err))
	}
	fault, err := d.read()
	d.file.damaged = fault == Damaged
	d.frozen = fault == Newer || fault == Unreadable
	lib.add(d.file)

	if err != nil {
		lib.report(Problem{Path: d.file.path, Fault: fault, Err: err})
	}
	if fault == Damaged {
		lib.store(d.file, d.content)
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
// call d's methods. A value that cannot be stored is logged and dropped.
func (d *Doc[T]) Update(change func(T) T) disk.Receipt {
	d.mu.Lock()
	defer d.mu.Unlock()

	before := d.content
	draft, err := decode[T](before)
	if err == nil {
		err = d.set(change(draft))
	}
	switch {
	case err != nil:
		d.lib.log.Error("cannot update a document", "file", d.file.path, "error", err)
		return disk.Receipt{}
	case d.frozen:
		return disk.Receipt{}
	case bytes.Equal(d.content, before):
		return d.lib.Flushed() // Spare the card.
	}
	return d.lib.store(d.file, d.content)
}

// Flushed is that of its [Library].
func (d *Doc[T]) Flushed() disk.Receipt { return d.lib.Flushed() }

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
	content, err := readFile(d.lib.fs, d.file.path)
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
