package backup

import (
	"context"
	"errors"
	"io"
	"os"
	"path"
	"strings"

	"souschef/device/internal/text"

	"souschef/device/internal/store/disk"
	"souschef/game"
)

// The files of a restore that is under way.
const (
	uploadName  = "upload.tmp"
	draftPrefix = "restored-"
)

// Sweep removes what a restore left behind when it was cut off.
func (k *Keeper) Sweep() error {
	k.restoring.Lock()
	defer k.restoring.Unlock()
	return k.sweep(uploadName)
}

// sweep removes all drafts, and the other files named.
func (k *Keeper) sweep(names ...string) error {
	games, err := k.FS.List(locate(k.Dir, gamesDir))
	if err != nil && !disk.IsMissing(err) {
		return err
	}
	for _, name := range games {
		if strings.HasPrefix(name, draftPrefix) && strings.HasSuffix(name, ".tmp") {
			names = append(names, path.Join(gamesDir, name))
		}
	}
	for _, name := range names {
		// Looking first spares a read-only SD card a needless error.
		if _, err := k.FS.Stamp(locate(k.Dir, name)); disk.IsMissing(err) {
			continue
		}
		if err := k.FS.Remove(locate(k.Dir, name)); err != nil {
			return err
		}
	}
	return nil
}

// Upload restores from a stream. That waits on the SD card, so that memory stays
// small and nothing is added before all is checked.
func (k *Keeper) Upload(ctx context.Context, src io.Reader) (report Report, err error) {
	if !k.restoring.TryLock() {
		return nil, game.Refuse("backup-busy", nil)
	}
	defer k.restoring.Unlock()

	defer func() { err = errors.Join(err, k.sweep(uploadName)) }()
	if err := k.spool(src); err != nil {
		return nil, err
	}
	file, err := k.FS.Open(locate(k.Dir, uploadName))
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	archive, err := Open(ctx, file, k.Open)
	if err != nil {
		return nil, err
	}
	return k.restore(ctx, archive)
}

func (k *Keeper) spool(src io.Reader) error {
	if err := disk.MakeDir(k.FS, k.Dir); err != nil {
		return errors.Join(notSaved(), err)
	}
	file, err := k.FS.Create(locate(k.Dir, uploadName))
	if err != nil {
		return errors.Join(notSaved(), err)
	}
	_, err = io.Copy(&boundedWriter{out: file}, src)
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, os.ErrDeadlineExceeded) {
		err = Damaged()
	}
	if err := errors.Join(err, file.Close()); err != nil {
		return errors.Join(err, notSaved()) // The first refusal is the one that is told.
	}
	return nil
}

// Restore adds what the box lacks. If the SD card fails on the way, restoring
// again adds the rest. With an error, a report is of what is only in memory.
func (k *Keeper) Restore(ctx context.Context, archive *Archive) (Report, error) {
	k.restoring.Lock()
	defer k.restoring.Unlock()
	return k.restore(ctx, archive)
}

func (k *Keeper) restore(ctx context.Context, archive *Archive) (Report, error) {
	ours, theirs, report := k.Documents, archive.documents, Report{}
	// The games' documents go first, since they alone can refuse.
	for i, doc := range ours.OfGames {
		added, kept, err := doc.Merge(theirs.OfGames[i])
		if err != nil {
			return nil, text.ErrorIn(doc.Game(), err)
		}
		report.noteEntries(doc, added, kept)
	}
	if err := k.addGames(ctx, archive, report); err != nil {
		return nil, errors.Join(notSaved(), err, k.sweep())
	}
	report.noteDocuments(ours.Roster.Merge(theirs.Roster.Players()), ours.Settings.Merge(theirs.Settings))
	if !k.flush(ctx) {
		return report, notSaved()
	}
	return report, nil
}

func notSaved() error { return game.Refuse("backup-not-saved", nil) }

func (k *Keeper) flush(ctx context.Context) (saved bool) {
	saved = true
	for _, receipt := range append([]disk.Receipt{k.Journal.Flushed()}, k.Documents.Flushed()...) {
		saved = receipt.Wait(ctx) && saved
	}
	return saved
}
