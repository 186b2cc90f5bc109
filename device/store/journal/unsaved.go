package journal

import (
	"souschef/device/store/disk"
)

// Waiting returns the content of each game that has unsaved records, keyed by the path
// that its file has or will have.
func (s *Store) Waiting() map[string][]byte {
	if !s.hasUnsaved() {
		return nil
	}
	// List the folder first, so that a game which is saved meanwhile does not appear twice.
	next, _ := s.folder.latest() // If this fails, so does the caller's own listing.
	transcripts := map[string]transcript{}
	s.mu.Lock()
	for _, g := range s.games {
		path := g.file.path
		for taken := path == ""; taken; {
			next++
			path = s.folder.path(next)
			_, taken = transcripts[path]
		}
		if g.dirty {
			transcripts[path] = g.transcript
		}
	}
	s.mu.Unlock()

	waiting := map[string][]byte{}
	for path, whole := range transcripts {
		waiting[path], _ = whole.file()
	}
	return waiting
}

// Archive returns the games in their current state, including their unsaved records.
func (s *Store) Archive() Archive {
	return Archive{folder{fs: disk.Overlay(s.folder.fs, s.Waiting()), dir: s.folder.dir}}
}
