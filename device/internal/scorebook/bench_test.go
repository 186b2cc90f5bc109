package scorebook_test

import (
	"os"
	"testing"

	"souschef/device/internal/disk"
	"souschef/device/internal/disk/disktest"
	"souschef/device/internal/scorebook"
)

func BenchmarkTenThousandGames(b *testing.B) {
	const stored = 10_000
	card := disktest.New()
	boot(b, card).play(wonRush, wonAlacarte)
	b.Chdir(b.TempDir())
	must(b, os.MkdirAll("data/games", 0o700))
	for n := range stored {
		must(b, os.WriteFile(fileOf(n+1), []byte(card.Text(b, fileOf(1+n%2))), 0o600))
	}
	open := func(fsys disk.FS) *scorebook.Book {
		return scorebook.Open(scorebook.Parts{FS: fsys, Dir: "data", Log: quiet})
	}
	list := func(b *testing.B, book *scorebook.Book) {
		games, err := book.Games()
		must(b, err)
		same(b, "games", len(games), stored)
	}

	b.Run("first page", func(b *testing.B) {
		for b.Loop() {
			_, _, err := open(disk.OS).Page(0, 20)
			must(b, err)
		}
	})
	b.Run("all with no index", func(b *testing.B) {
		for b.Loop() {
			list(b, open(disk.ReadOnly(disk.OS)))
		}
	})
	running := open(disk.OS)
	list(b, running)
	b.Run("all after a restart", func(b *testing.B) {
		for b.Loop() {
			list(b, open(disk.OS))
		}
	})
	b.Run("all again", func(b *testing.B) {
		for b.Loop() {
			list(b, running)
		}
	})
}
