//go:build linux

package figures

import (
	"encoding/json"
	"fmt"
	"os"
	"testing"

	"souschef/device/internal/box"
	"souschef/device/internal/disk"
	"souschef/device/internal/gametest"
	"souschef/device/internal/journal"
	"souschef/game"
)

// placement gives the nth of an endless series of placements for four players.
func placement(n int) string {
	glasses := []string{"1a", "2a", "3a", "4a", "h1", "1b", "2b", "3b", "4b"}
	places := []string{"oven", "store", "waiter", "oven", "sink", "store", "shop"}
	return fmt.Sprintf(`{"move":"place","glass":%q,"at":%q}`, glasses[n%len(glasses)], places[n%len(places)])
}

// store writes an unfinished game as if a phone had sent each move, with a key.
func store(b *testing.B, storage box.Storage, setup string, moves []string) {
	history, err := box.Games.Open([]byte(setup))
	must(b, err)
	games := journal.Open(storage.FS, storage.Dir, quiet)
	games.Begin(journal.Header{Game: history.Setup().Text("game"), Revision: 1, Setup: json.RawMessage(setup)})
	for n, move := range moves {
		games.Append(journal.Record{Move: json.RawMessage(move), Key: fmt.Sprintf("%032x", n), PlayedS: int64(n)})
	}
	must(b, games.Close())
}

// storeFinishedGames fills a data directory with copies of a hundred random
// games, of each kind in turn.
func storeFinishedGames(b *testing.B, count int) (dir string) {
	const different = 100
	dir = b.TempDir()
	hardware, _ := newHardware(b)
	on := box.New(hardware, box.Storage{FS: disk.OS, Dir: dir}, quiet)
	stop := background(b, on.Run)
	for seed := range different {
		dice := gametest.NewDice(seed)
		_, err := on.Table.Begin(game.Object{"game": box.Games[seed%len(box.Games)].Name(), "players": game.List("Red", "Blue", "Green")})
		must(b, err)
		for !on.Table.Snapshot().Over {
			_, _ = on.Table.Play(dice.Move(on.Table.Snapshot().State)) // The dice may draw a move that is refused.
		}
	}
	stop()

	archive := journal.OpenArchive(disk.OS, dir)
	for n := int64(different); n < int64(count); n++ {
		content, err := os.ReadFile(archive.Path(n%different + 1))
		must(b, err)
		must(b, os.WriteFile(archive.Path(n+1), content, 0o600))
	}
	return dir
}
