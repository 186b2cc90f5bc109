package backup

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"sync"

	"souschef/device/internal/disk"
	"souschef/device/internal/journal"
	"souschef/game"
)

// A Keeper backs up and restores a data directory whose stores are open. Its
// methods are safe for concurrent use.
type Keeper struct {
	FS        disk.FS
	Dir       string
	Journal   *journal.Adopter
	Documents Documents
	// Changing, if set, is held by whoever else renames or removes games.
	Changing sync.Locker

	restoring sync.Mutex
}

// Write is the function [Write], after all that waits has been saved.
func (k *Keeper) Write(ctx context.Context, out io.Writer) (Written, error) {
	k.flush(ctx) // A card that takes no more is the best reason for a backup.
	return Write(out, k.FS, k.Dir)
}

// Upload restores from a stream. That waits on the card, so that memory stays
// small and nothing is added before all is checked.
func (k *Keeper) Upload(ctx context.Context, src io.Reader) (report Report, err error) {
	if !k.restoring.TryLock() {
		return Report{}, game.Refuse("backup-busy", nil)
	}
	defer k.restoring.Unlock()

	path := locate(k.Dir, "upload.tmp")
	spool, err := k.FS.Create(path)
	if err != nil {
		return Report{}, err
	}
	defer func() { err = errors.Join(err, k.FS.Remove(path)) }()
	_, err = io.Copy(&boundedWriter{out: spool}, src)
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, os.ErrDeadlineExceeded) {
		err = Damaged()
	}
	if err := errors.Join(err, spool.Close()); err != nil {
		return Report{}, err
	}

	file, err := k.FS.Open(path)
	if err != nil {
		return Report{}, err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	archive, err := Open(file)
	if err != nil {
		return Report{}, err
	}
	return k.restore(ctx, archive)
}

// Restore adds what the box lacks. If the card fails on the way, restoring
// again adds the rest.
func (k *Keeper) Restore(ctx context.Context, archive *Archive) (Report, error) {
	k.restoring.Lock()
	defer k.restoring.Unlock()
	return k.restore(ctx, archive)
}

func (k *Keeper) restore(ctx context.Context, archive *Archive) (report Report, err error) {
	ours, theirs := k.Documents, archive.documents
	// The book goes first, since it alone can refuse.
	tiles, err := ours.Recipes.Merge(theirs.Recipes)
	if err != nil {
		return Report{}, err
	}
	report.Tiles = len(tiles.Added)
	k.Journal.Flushed().Wait(ctx)
	if err := k.addGames(ctx, archive, &report); err != nil {
		return Report{}, errors.Join(notSaved(), err)
	}
	report.Settings, report.Presets = ours.Settings.Merge(theirs.Settings)
	if players := theirs.Roster.Players(); len(players) > 0 {
		before := len(ours.Roster.Players())
		ours.Roster.Merge(players)
		report.Players = len(ours.Roster.Players()) - before
	}
	if !k.flush(ctx) {
		return Report{}, notSaved()
	}
	return report, nil
}

func notSaved() error { return game.Refuse("backup-not-saved", nil) }

func (k *Keeper) flush(ctx context.Context) (saved bool) {
	saved = true
	for _, receipt := range []disk.Receipt{k.Journal.Flushed(), k.Documents.Library.Flushed(), k.Documents.Recipes.Flushed()} {
		saved = receipt.Wait(ctx) && saved
	}
	return saved
}

// addGames writes the new games as drafts first, so that a card which fills up
// is left as it was.
func (k *Keeper) addGames(ctx context.Context, archive *Archive, report *Report) (err error) {
	if k.Changing != nil {
		k.Changing.Lock()
		defer k.Changing.Unlock()
	}
	steps, err := plan(k.FS, k.Dir, archive.games)
	if err != nil || len(steps) == 0 {
		return err
	}
	var drafts []string
	defer func() {
		if err != nil {
			err = errors.Join(err, discard(k.FS, drafts))
		}
	}()

	index := -1
	err = walk(archive.src, func(name string, content []byte) error {
		if !gameName.MatchString(name) {
			return nil
		}
		index++
		step, wanted := steps[index]
		switch {
		case !wanted || ctx.Err() != nil:
			return ctx.Err()
		case step.over != "":
			done, err := k.Journal.Supersede(step.over, content)
			if done {
				report.Extended++
			}
			return err
		case archive.games[index].Faulty:
			report.Faulty = append(report.Faulty, name)
		}
		draft := locate(k.Dir, fmt.Sprintf("%s/restored-%d.tmp", gamesDir, len(drafts)))
		file, err := k.FS.Create(draft)
		if err != nil {
			return err
		}
		drafts = append(drafts, draft)
		return disk.Write(file, bytes.NewReader(content))
	})
	if err != nil {
		return err
	}
	report.Games = len(drafts)
	return k.Journal.Adopt(drafts)
}

func discard(fsys disk.FS, drafts []string) error {
	for _, draft := range drafts {
		if err := fsys.Remove(draft); err != nil && !disk.IsMissing(err) {
			return err
		}
	}
	return nil
}
