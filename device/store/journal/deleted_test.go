package journal

import (
	"errors"
	"testing"
	"testing/synctest"

	"souschef/device/testkit/disktest"
)

func TestNoPowerCutLosesAGameThatIsDeletedOrBroughtBack(t *testing.T) {
	for name, taken := range map[string]bool{"its number is free": false, "its number is taken": true} {
		synctest.Test(t, func(t *testing.T) {
			card, game := disktest.New(), sample(t)
			card.Put(t, firstGame, game)
			card.Put(t, secondGame, "another")
			s, _ := open(t, card)
			synctest.Wait()
			card.BeforeEachStep(t, func(loss disktest.Loss, survived *disktest.FS) {
				for _, text := range survived.Files() {
					if text == game {
						return
					}
				}
				t.Errorf("%s: the game is lost to %s", name, loss)
			})
			err := s.Delete(1, sampleHeader.UID)
			deleted, listErr := s.Archive().Deleted()
			if err = errors.Join(err, listErr); err != nil || len(deleted) != 1 {
				t.Fatalf("deleted %d games: %v", len(deleted), err)
			}
			want := firstGame
			if taken {
				card.Put(t, firstGame, "a third")
				want = s.folder.path(3)
			}
			if err := s.Undelete(deleted[0]); err != nil {
				t.Fatal(err)
			}
			after := card.Reboot(t, disktest.Drop)
			stored(t, after, want).want(t, Intact, sampleRecords...)
			if left, err := OpenArchive(after, dataDir).Deleted(); len(left) > 0 || err != nil {
				t.Errorf("%s: %d games are still deleted: %v", name, len(left), err)
			}
		})
	}
}
