package backup

import (
	"context"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"souschef/device/internal/store/disk"
	"souschef/device/internal/store/documents"
	"souschef/device/internal/store/journal"
	"souschef/device/internal/table"
)

// patience bounds the wait for an SD card that has stalled.
const patience = 2 * time.Second

// A Keeper backs up and restores a data directory whose stores are open. Its
// methods are safe for concurrent use.
type Keeper struct {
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
}

// Write is the function [Write], with all that waits in memory. An SD card that
// takes no more is the best reason for a backup.
func (k *Keeper) Write(ctx context.Context, out io.Writer) (Written, error) {
	saving, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	k.flush(saving) // What it cannot save is among what waits.
	written, err := Write(ctx, out, k.withWaiting(), k.Dir, k.Open)
	written.LeftOut = k.withUnused(written.LeftOut)
	return written, err
}

// LeftOut names the files that a backup would leave out now.
func (k *Keeper) LeftOut(ctx context.Context) ([]string, error) {
	s := source{fs: k.withWaiting(), dir: k.Dir, open: k.Open}
	err := s.each(ctx, func(string, io.ReadSeeker, int64) error { return nil })
	return k.withUnused(s.leftOut), err
}

func (k *Keeper) withWaiting() disk.FS {
	waiting := k.Documents.waiting()
	maps.Copy(waiting, k.Journal.Waiting())
	return disk.Overlay(k.FS, waiting)
}

// withUnused adds the documents that the box could not load, even if changes to
// them that wait in memory take their place in a backup.
func (k *Keeper) withUnused(leftOut []string) []string {
	for _, problem := range k.Documents.Problems() {
		name := filepath.Base(problem.Path)
		if problem.Fault != documents.Damaged && slices.Contains(k.Documents.files(), name) && !slices.Contains(leftOut, name) {
			leftOut = append(leftOut, name)
		}
	}
	return leftOut
}
