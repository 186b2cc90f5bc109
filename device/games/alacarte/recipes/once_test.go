package recipes

import (
	"strconv"
	"strings"
	"testing"
	"testing/synctest"

	"souschef/device/testkit/disktest"
)

func TestARefusedRequestCanBeRetriedWithItsKey(t *testing.T) {
	onCard(t, "", func(t *testing.T, _ *disktest.FS, b rig) {
		wantCode(t, b.Once("key").Delete(soup), "no-such-tile")
		must(t, b.Once("key").Add(soup))
		wantTiles(t, b.Tiles(), soup)
	})
}

func TestAnyKeyOutlivesACommandsImportAndARestart(t *testing.T) {
	key := strings.Repeat("\xFF", 9000)
	onCard(t, "", func(t *testing.T, card *disktest.FS, b rig) {
		must(t, b.Once(key).Add(soup))
		must(t, b.Close())
		_, err := Import(card, dir, strings.NewReader(head+plainRow), "")
		must(t, err)
		again := open(card, dir)
		must(t, again.Once(key).Add(soup))
		must(t, again.Close())
		wantTiles(t, stored(t, card, dir), soup, plain)
	})
}

func TestOnlyTheLatestKeysAreKept(t *testing.T) {
	onCard(t, "", func(t *testing.T, _ *disktest.FS, b rig) {
		for i := range maxKeys + 1 {
			must(t, b.Once(strconv.Itoa(i)).Add(soup))
		}
		must(t, b.Close())
		if keys := b.doc.Get().Keys; len(keys) != maxKeys || keys[maxKeys-1] != b.Once(strconv.Itoa(maxKeys)).key {
			t.Errorf("the keys are %q", keys)
		}
	})
}

func TestARetrySyncsAChangeWhoseSyncFailed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		card := disktest.New()
		first := open(&lastSyncFails{card, 99}, dir)
		must(t, first.Once("key").Add(soup))
		if first.Close() == nil {
			t.Error("saved without the last sync")
		}
		second := open(card, dir)
		must(t, second.Once("key").Add(soup))
		must(t, second.Close())
		wantTiles(t, stored(t, card.Reboot(t, disktest.Drop), dir), soup)
	})
}
