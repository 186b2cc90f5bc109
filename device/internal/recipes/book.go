// Package recipes keeps the recipe book of A la carte.
package recipes

import (
	"errors"
	"io"
	"log/slog"
	"slices"

	"souschef/device/internal/disk"
	"souschef/game/alacarte"
)

// Book is the tiles that the box knows.
type Book struct {
	tiles []alacarte.Dish
	saver *disk.Saver
}

// Report says what an import did.
type Report struct{}

func Open(_ disk.FS, _ string, log *slog.Logger) *Book {
	return &Book{saver: disk.NewSaver(func() error { return nil }, log)}
}
func (b *Book) Tiles() []alacarte.Dish    { return b.tiles }
func (b *Book) Add(d alacarte.Dish) error { b.tiles = append(slices.Clip(b.tiles), d); return nil }
func (b *Book) Replace(old, with alacarte.Dish) error {
	if i := slices.Index(b.tiles, old); i >= 0 {
		b.tiles = slices.Replace(slices.Clone(b.tiles), i, i+1, with)
	}
	return nil
}
func (b *Book) Delete(d alacarte.Dish) error {
	if i := slices.Index(b.tiles, d); i >= 0 {
		b.tiles = slices.Delete(slices.Clone(b.tiles), i, i+1)
	}
	return nil
}
func (b *Book) Import(io.Reader) (Report, error) { return Report{}, errors.ErrUnsupported }
func (b *Book) Export(io.Writer) error           { return errors.ErrUnsupported }
func (b *Book) Saving() bool                     { return b.saver.Saving() }
func (b *Book) Changed() <-chan struct{}         { return b.saver.Changed() }
func (b *Book) Flushed() disk.Receipt            { return b.saver.Request() }
func (b *Book) Close() error                     { return b.saver.Close() }
func (b *Book) Problems() []error                { return nil }
