package main

import (
	"errors"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"souschef/device/games/alacarte/recipes"
	"souschef/device/store/disk"
	"souschef/device/store/documents"
)

// waitForTiles polls, since the kernel's file notifications do not work on a fake clock.
func waitForTiles(t *testing.T, book *recipes.Book, count int) {
	t.Helper()
	for start := time.Now(); len(book.Tiles()) != count; runtime.Gosched() {
		if time.Since(start) > 10*time.Second {
			t.Fatalf("the book has %d tiles, want %d", len(book.Tiles()), count)
		}
	}
}

func importTile(t *testing.T, dir, colour string) {
	t.Helper()
	file := strings.NewReader("colour,points,heat\n" + colour + ",1,2")
	if err := (recipesImportCmd{dataFlags: dataFlags{Data: dir}}).importFile(io.Discard, file, "tiles.csv"); err != nil {
		t.Fatal(err)
	}
}

func TestAnOpenBookNoticesImportsAfterItsFileIsRemoved(t *testing.T) {
	for name, remove := range map[string]func(dir string) error{
		"file deleted":      func(dir string) error { return os.Remove(filepath.Join(dir, "recipes.json")) },
		"directory deleted": os.RemoveAll,
		"directory moved":   func(dir string) error { return os.Rename(dir, dir+".old") },
	} {
		t.Run(name, func(t *testing.T) {
			dir := filepath.Join(t.TempDir(), "data")
			docs := documents.Open(disk.OS, dir, slog.New(slog.DiscardHandler))
			book := recipes.Load(docs)
			docs.Flushed().Wait(t.Context())
			for range 2 {
				for i, colour := range []string{"red", "green"} {
					importTile(t, dir, colour)
					waitForTiles(t, book, i+1)
				}
				if err := errors.Join(os.RemoveAll(dir+".old"), remove(dir)); err != nil {
					t.Fatal(err)
				}
				waitForTiles(t, book, 0)
			}
			if err := docs.Close(); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestAnImportWhoseReportIsLostSaysThatItWasMade(t *testing.T) {
	reader, closed := io.Pipe()
	err := errors.Join(reader.Close(), recipesImportCmd{dataFlags: dataFlags{Data: t.TempDir()}}.importFile(closed, strings.NewReader("colour,points,heat\nred,1,2"), "tiles.csv"))
	if err == nil || !strings.Contains(err.Error(), "the tiles were imported") {
		t.Errorf("got %v", err)
	}
}
