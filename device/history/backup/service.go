package backup

import (
	"context"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"souschef/device/store/disk"
	"souschef/device/store/documents"
	"souschef/device/store/journal"
	"souschef/device/table"
)

// flushTimeout bounds the wait for an SD card that has stalled.
const flushTimeout = 2 * time.Second

// A Service backs up and restores a data directory whose stores are open. Its
// methods are safe for concurrent use.
type Service struct {
	FS        disk.FS
	Dir       string
	Journal   *journal.Store
	Documents Documents
	// Open is what gave Documents.OfGames. It also opens a backup's copies.
	Open Opener
	// Table is nil if no daemon runs.
	Table *table.Table
	// Changing, if set, is held by whoever else renames or removes games.
	Changing sync.Locker

	restoring sync.Mutex
	// asked is set while an upload waits for an answer. It is guarded by restoring.
	asked *NamesakesError
	// recorded has the stamps that were last recorded as backed up, in case they could not be saved.
	recorded atomic.Pointer[[]disk.Stamp]
}

// Write is the function [Write], but includes changes that are not yet saved, so
// that nothing is lost to a full or failing SD card.
func (s *Service) Write(ctx context.Context, out io.Writer) (Written, error) {
	saving, cancel := context.WithTimeout(ctx, flushTimeout)
	defer cancel()
	s.flush(saving) // What it cannot save is taken from memory.
	written, err := Write(ctx, out, s.withWaiting(), s.Dir, s.Open)
	written.LeftOut = s.withUnloaded(written.LeftOut)
	return written, err
}

// Faults returns what a backup would report now. To be quick, it checks only the games' checksums.
func (s *Service) Faults(ctx context.Context) (Faults, error) {
	files := source{fs: s.withWaiting(), dir: s.Dir, open: s.Open, isIntact: journal.IsIntact}
	err := files.each(ctx, func(string, io.ReadSeeker, int64) error { return nil })
	files.faults.LeftOut = s.withUnloaded(files.faults.LeftOut)
	return files.faults, err
}

func (s *Service) withWaiting() disk.FS {
	waiting := s.Documents.Waiting()
	maps.Copy(waiting, s.Journal.Waiting())
	return disk.Overlay(s.FS, waiting)
}

// withUnloaded adds the documents that the box could not load, even if changes to
// them that wait in memory take their place in a backup.
func (s *Service) withUnloaded(leftOut []string) []string {
	for _, problem := range s.Documents.Problems() {
		name := filepath.Base(problem.Path)
		if problem.Fault != documents.Damaged && slices.Contains(s.Documents.files(), name) && !slices.Contains(leftOut, name) {
			leftOut = append(leftOut, name)
		}
	}
	return leftOut
}
