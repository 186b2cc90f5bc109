package device_test

import (
	"io"
	"log/slog"
	"runtime"
	"strings"
	"testing"
	"time"

	"souschef/device"
	"souschef/device/internal/disk"
	"souschef/device/internal/recipes"
)

// The kernel's notice of a changed file cannot be had on a fake clock.
func TestAnOpenBookTakesUpAnImportUnasked(t *testing.T) {
	dir := t.TempDir()
	book := recipes.Open(disk.OS, dir, slog.New(slog.DiscardHandler))
	book.Flushed().Wait(t.Context())
	for i, colour := range []string{"red", "green"} {
		file := strings.NewReader("colour,points,heat\n" + colour + ",1,2")
		if err := device.ImportRecipes(io.Discard, file, device.RecipesOptions{Data: dir}); err != nil {
			t.Fatal(err)
		}
		for start := time.Now(); len(book.Tiles()) <= i; runtime.Gosched() {
			if time.Since(start) > 10*time.Second {
				t.Fatalf("the %s tile never came", colour)
			}
		}
	}
	if err := book.Close(); err != nil {
		t.Error(err)
	}
}
