package recipes

import (
	"strings"
	"testing"
	"testing/synctest"

	"souschef/device/testkit/disktest"
)

func TestTheImportCommandSaysWhenNothingWasImported(t *testing.T) {
	for name, inject := range faults {
		t.Run(name, func(t *testing.T) {
			card := disktest.New()
			_, err := Import(card, dir, strings.NewReader(head+soupRow), "")
			must(t, err)
			inject(t, card)
			before := card.Text(t, path)
			_, err = Import(card, dir, strings.NewReader(clean), "")
			if err == nil || !strings.HasPrefix(err.Error(), "nothing was imported: ") || card.Text(t, path) != before {
				t.Errorf("got %v, and the file is %.300s", err, card.Text(t, path))
			}
		})
	}
}

func TestTheImportCommandSucceedsOnlyOnceTheTilesAreSafe(t *testing.T) {
	card := &lastSyncFails{disktest.New(), 2}
	for _, want := range []string{"a power cut may lose them", "nothing was imported"} {
		if _, err := Import(card, dir, strings.NewReader(clean), ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	_, err := Import(card, dir, strings.NewReader(clean), "")
	must(t, err)
	wantTiles(t, stored(t, card.Reboot(t, disktest.Drop), dir), soup, plain)
}

func TestAFileThatIsDamagedUnderAnOpenBookIsWrittenAgain(t *testing.T) {
	onCard(t, "", func(t *testing.T, card *disktest.FS, b rig) {
		must(t, b.Add(soup))
		synctest.Wait()
		card.Put(t, path, "{")
		if b.Flushed().Wait(t.Context()) || len(b.Waiting()) == 0 {
			t.Error("a tile that is in memory alone is reported as saved")
		}
		for !b.Saving() {
			<-b.Changed()
		}
		wantTiles(t, stored(t, card.Reboot(t, disktest.Drop), dir), soup)
	})
}

func TestAFileThatIsCopiedOverAnOpenBookIsNotTreatedAsDamaged(t *testing.T) {
	onCard(t, "", func(t *testing.T, card *disktest.FS, b rig) {
		must(t, b.Add(soup))
		synctest.Wait()
		older := card.Text(t, path)
		must(t, b.Add(plain))
		synctest.Wait()
		card.Put(t, path, older[:9])
		b.Flushed().Wait(t.Context())
		if got := card.Text(t, path); got != older[:9] {
			t.Errorf("half a copy was replaced by %s", got)
		}
		card.Put(t, path, older)
		for !b.Saving() {
			<-b.Changed()
		}
		wantTiles(t, b.Tiles(), soup)
	})
}
