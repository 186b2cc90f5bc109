package main

import (
	"context"
	"os"

	"souschef/device"
)

type backup struct {
	Where dataFlags `embed:""`
	File  string    `arg:"" optional:"" help:"The file to write. Without one, it is named after the time."`
}

func (c backup) Run() error {
	return device.Backup(os.Stdout, device.BackupOptions{Config: c.Where.Config, Data: c.Where.Data, File: c.File})
}

type restore struct {
	Where dataFlags `embed:""`
	File  string    `arg:"" help:"The backup."`
}

func (c restore) Run() error {
	return runUntilSignal(func(ctx context.Context) error {
		return device.Restore(ctx, os.Stdout, device.BackupOptions{Config: c.Where.Config, Data: c.Where.Data, File: c.File})
	})
}
