// Package recipes keeps the recipe book of A la carte, and reads and writes it
// as CSV. The daemon holds a [Book], while commands beside it use [Import] and
// [Export] on the same file.
package recipes

import (
	"errors"
	"io"
	"log/slog"
	"slices"
	"sync"

	"souschef/device/store/disk"
	"souschef/device/store/documents"
	"souschef/game/alacarte"
)

// A Book is the tiles that the box knows. A change takes effect at once, and is
// saved in the background. Only [Open] and Close wait for the disk. Its methods
// are safe for concurrent use.
type Book struct {
	Editor

	store *store // belongs to the worker
	log   *slog.Logger
	saver *disk.Saver
	watch *watch // belongs to the worker

	mu       sync.Mutex
	doc      document // the stored one, with the unsaved edits made
	unsaved  []keyedEdit
	dirty    bool // a copy of store.dirty
	problems []documents.Problem
}

// Open returns the book in dir, and follows what other processes do to it.
func Open(fsys disk.FS, dir string, log *slog.Logger) *Book {
	b := &Book{store: newStore(fsys, dir), log: log.With("store", "recipes")}
	b.Editor = Editor{book: b}
	b.store.read()
	b.store.dirty = b.store.fault == documents.Damaged
	b.publish(0)
	b.saver = disk.NewSaver(b.sync, b.log)

	b.watch = &watch{fs: fsys, path: b.store.path, log: b.log, wake: func() { b.saver.Request() }}
	// This repairs a damaged file, and starts the watch.
	b.saver.Request()
	return b
}

// Tiles gives the tiles in the order of entry. Two may be alike. The slice is
// shared with other callers, and must not be changed.
func (b *Book) Tiles() []alacarte.Dish {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.doc.Tiles
}

// Export writes the book as CSV.
func (b *Book) Export(w io.Writer) error { return writeCSV(w, b.Tiles()) }

// Problems says why the file could not be used when it was last found faulty.
func (b *Book) Problems() []documents.Problem {
	b.mu.Lock()
	defer b.mu.Unlock()
	return slices.Clone(b.problems)
}

// Waiting gives the book's file by its path, as it would be written now, while
// the disk lacks some of it. Otherwise it gives nil.
func (b *Book) Waiting() map[string][]byte {
	b.mu.Lock()
	doc, waits := b.doc, b.dirty || len(b.unsaved) > 0
	b.mu.Unlock()
	if !waits {
		return nil
	}
	content, err := doc.encode()
	if err != nil {
		b.log.Error("cannot encode the recipe book", "error", err)
		return nil
	}
	return map[string][]byte{b.store.path: content}
}

// Flushed returns a receipt for every change so far. If none waits, it costs one stat.
func (b *Book) Flushed() disk.Receipt { return b.saver.Request() }

// Saving is false from a failed write until the book has caught up.
func (b *Book) Saving() bool { return b.saver.Saving() }

// Changed signals to one receiver that Saving has flipped, or that the tiles have changed.
func (b *Book) Changed() <-chan struct{} { return b.saver.Changed() }

// Close tries once more to save what waits, and returns an error if some is lost.
func (b *Book) Close() error { return errors.Join(b.saver.Close(), b.watch.stop()) }

// change makes the edit that plan gives for the present tiles, unless it refuses.
// It does not call plan for a key that it knows.
func (b *Book) change(key string, plan func([]alacarte.Dish) (edit, error)) (err error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	// A repeat is queued too, to force a sync in case the first request's never happened.
	e := keyedEdit{key: key, edit: unchanged}
	if !b.doc.has(key) {
		if e.edit, err = plan(b.doc.Tiles); err != nil {
			return err
		}
	}
	b.queue(e)
	return nil
}

// queue makes an edit in memory, and has it saved. The caller holds mu.
func (b *Book) queue(e keyedEdit) {
	b.unsaved = append(b.unsaved, e)
	b.show(b.doc.with(e))
	b.saver.Request()
}

// show gives readers a document. The caller holds mu.
func (b *Book) show(doc document) {
	if b.saver != nil && !slices.Equal(doc.Tiles, b.doc.Tiles) {
		b.saver.SignalChange()
	}
	b.doc = doc
}

// sync is one pass of the worker. It makes the unsaved edits on what is stored
// now, not on what was stored when they were asked for, so no import is lost.
func (b *Book) sync() error {
	b.mu.Lock()
	edits := slices.Clone(b.unsaved)
	b.mu.Unlock()

	if changed := b.watch.changed(); len(edits) == 0 && !b.store.dirty {
		if changed {
			return b.reload()
		}
		return nil
	}
	done, err := b.store.update(func(stored document) (document, error) { return stored.with(edits...), nil })
	if done.kept != "" {
		b.log.Warn("kept a copy of the damaged recipe book", "copy", done.kept)
	}
	if !done.applied {
		edits = nil
	}
	b.publish(len(edits))
	return err
}

// reload reads what another process has stored. A damaged file leaves the tiles in
// memory alone. It may be a copy still in progress, so it is not rewritten until the retry.
func (b *Book) reload() error {
	b.store.read()
	b.store.dirty = b.store.fault == documents.Damaged
	b.publish(0)
	if b.store.dirty {
		return b.store.unusable()
	}
	return nil
}

// publish makes the store's document visible to readers, and drops the first
// stored edits from the queue, since the document now includes them.
func (b *Book) publish(stored int) {
	problem, faulty := b.store.problem()

	b.mu.Lock()
	b.unsaved = slices.Delete(b.unsaved, 0, stored)
	b.dirty = b.store.dirty
	b.show(b.store.doc.with(b.unsaved...))
	isNew := faulty && (b.problems == nil || b.problems[0].Err.Error() != problem.Err.Error())
	if isNew {
		b.problems = []documents.Problem{problem}
	}
	b.mu.Unlock()

	if isNew {
		b.log.Warn("cannot use the stored recipe book", "file", problem.Path, "fault", problem.Fault, "error", problem.Err)
	}
}
