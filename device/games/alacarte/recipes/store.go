package recipes

import (
	"bytes"
	"fmt"
	"path/filepath"

	"souschef/device/store/disk"
	"souschef/device/store/documents"
)

const documentName = "recipes"

// A store is the book's file, as one process last saw it.
type store struct {
	fs   disk.FS
	path string

	doc   document // of the latest file that was valid
	fault documents.Fault
	err   error // the fault's
	dirty bool  // the file needs writing even if no tile changes
}

// An updateResult is how far an update got, whether or not it then failed.
type updateResult struct {
	applied bool   // the file shows the change, so it must not be made again
	kept    string // the copy of a damaged file
}

func newStore(fsys disk.FS, dir string) *store {
	return &store{fs: fsys, path: filepath.Join(dir, documentName+".json")}
}

// read needs no lock, since the file is only ever replaced whole.
func (s *store) read() {
	var doc document
	if doc, s.fault, s.err = documents.Read[document](s.fs, s.path); s.err != nil {
		return
	}
	for i, d := range doc.Tiles {
		if err := checkTile(d); err != nil {
			s.fault, s.err = documents.Damaged, fmt.Errorf("tile %d: %s", i+1, english().Error(err))
			return
		}
	}
	doc.Tiles = withChipColours(doc.Tiles)
	s.doc = doc
}

func (s *store) problem() (p documents.Problem, faulty bool) {
	return documents.Problem{Path: s.path, Fault: s.fault, Err: s.err}, s.err != nil
}

func (s *store) unusable() error {
	return fmt.Errorf("cannot use the recipe book %s (%s): %w", s.path, s.fault, s.err)
}

// update reads, changes and writes the file while no other process can.
func (s *store) update(change func(document) (document, error)) (done updateResult, err error) {
	dir := filepath.Dir(s.path)
	if err := disk.MakeDir(s.fs, dir); err != nil {
		return done, err
	}
	rewrite := func() (err error) {
		done, err = s.rewrite(change)
		return err
	}
	if shared, ok := s.fs.(disk.Shared); ok {
		err = shared.Exclusively(filepath.Join(dir, documentName+".lock"), rewrite)
	} else {
		err = rewrite()
	}
	return done, err
}

func (s *store) rewrite(change func(document) (document, error)) (done updateResult, err error) {
	if s.read(); s.fault == documents.Newer || s.fault == documents.Unreadable {
		return done, s.unusable()
	}
	doc, err := change(s.doc)
	if err != nil {
		return done, err
	}
	if s.fault == documents.Damaged {
		kept, err := disk.KeepDamaged(s.fs, s.path)
		if err != nil {
			return done, err
		}
		done.kept = kept
	} else if !s.dirty && doc.equal(s.doc) {
		// Spare the SD card a write, but sync: the last writer may have crashed before its sync.
		if err := s.fs.SyncDir(filepath.Dir(s.path)); err != nil {
			return done, err
		}
		return updateResult{applied: true}, nil
	}

	content, err := doc.encode()
	if err != nil {
		return done, err
	}
	if err := disk.Replace(s.fs, s.path, bytes.NewReader(content)); err != nil {
		// If only the last sync failed, the change is there but not yet safe.
		s.read()
		done.applied = s.err == nil && doc.equal(s.doc)
		s.dirty = s.dirty || done.applied
		return done, err
	}
	s.doc, s.dirty, done.applied = doc, false, true
	return done, nil
}
