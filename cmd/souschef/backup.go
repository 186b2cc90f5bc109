package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"time"

	"souschef/device/games"
	"souschef/device/history/backup"
	"souschef/device/store/disk"
	"souschef/device/store/documents"
	"souschef/device/store/journal"
	"souschef/device/text"
)

type backupCmd struct {
	dataFlags
	File string `arg:"" optional:"" help:"The file to write. Without one, it is named after the time."`
}

func (c backupCmd) Run(out io.Writer) error {
	dir, err := c.dataDir()
	if err != nil {
		return err
	}
	if _, err := os.Stat(dir); err != nil {
		return err // An empty backup would hide a mistyped directory.
	}
	path := cmp.Or(c.File, backup.FileName(time.Now()))
	// Write to a temporary file, so that an earlier backup of that name is kept until this one
	// is complete.
	temp, err := os.CreateTemp(filepath.Dir(path), "souschef-*.tmp")
	if err != nil {
		return err
	}
	written, err := backup.Write(context.Background(), temp, disk.AsOwner, dir, games.All.OpenDocuments)
	if err = errors.Join(err, temp.Sync(), temp.Close()); err == nil {
		err = os.Rename(temp.Name(), path)
	}
	if err != nil {
		return errors.Join(translateRefusal(err), os.Remove(temp.Name()))
	}
	if err := disk.OS.SyncDir(filepath.Dir(path)); err != nil {
		return err
	}
	summary := written.Summary(english, path)
	// A daemon that cannot write holds changes in memory, and the backup lacks them.
	// A user with only read access cannot tell whether that is so.
	if err := written.Record(disk.AsOwner, dir); err != nil && !errors.Is(err, fs.ErrPermission) {
		summary += "\n" + english.Say("backup.not-writable")
	}
	_, err = fmt.Fprintln(out, summary)
	return err
}

type restoreCmd struct {
	dataFlags
	File string `arg:"" help:"The backup."`
}

func (c restoreCmd) Run(out io.Writer) error {
	return runUntilSignal(func(ctx context.Context) error { return c.restore(ctx, out) })
}

// restore adds the backup to the data directory, and prints what it added. A backup that is
// refused changes nothing.
func (c restoreCmd) restore(ctx context.Context, out io.Writer) (err error) {
	dir, err := c.dataDir()
	if err != nil {
		return err
	}
	file, err := os.Open(c.File)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	archive, err := backup.Open(ctx, file, games.All.OpenDocuments)
	if err != nil {
		return fmt.Errorf("%s: %w", text.Plain(c.File), translateRefusal(err))
	}
	report, err := restoreInto(ctx, dir, archive)
	if err != nil {
		return translateRefusal(err)
	}
	_, err = fmt.Fprintln(out, report.Text(english))
	return err
}

func restoreInto(ctx context.Context, dir string, archive *backup.Archive) (_ backup.Report, err error) {
	log := slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: slog.LevelWarn}))
	unlock, err := lockAsOwner(dir, log)
	if errors.Is(err, disk.ErrInUse) {
		return nil, errors.New(english.Say("backup.running"))
	}
	if err != nil {
		return nil, err
	}
	defer unlock()

	stored := journal.Open(disk.AsOwner, dir, log)
	service := &backup.Service{
		FS: disk.AsOwner, Dir: dir, Journal: stored,
		Documents: backup.OpenDocuments(disk.AsOwner, dir, log, games.All.OpenDocuments), Open: games.All.OpenDocuments,
	}
	defer func() { err = errors.Join(err, stored.Close(), service.Documents.Close()) }()
	for _, problem := range service.Documents.Problems() {
		if problem.Fault != documents.Damaged { // Such a document is never overwritten, so the backup could not be added to it.
			return nil, fmt.Errorf("%s: %w", problem.Path, problem.Err)
		}
	}
	if err := service.RemoveTemporaryFiles(); err != nil {
		return nil, err
	}
	return service.Restore(ctx, archive)
}

// lockAsOwner locks the data directory with a file that belongs to its owner, even when run as root.
func lockAsOwner(dir string, log *slog.Logger) (unlock func(), err error) {
	if err := disk.MakeDir(disk.AsOwner, dir); err != nil {
		return nil, err
	}
	path := disk.LockPath(dir)
	if _, err := os.Lstat(path); disk.IsMissing(err) {
		file, err := disk.AsOwner.Create(path)
		if err != nil {
			return nil, err
		}
		if err := file.Close(); err != nil {
			return nil, err
		}
	}
	return disk.Lock(dir, log)
}
