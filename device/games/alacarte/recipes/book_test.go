package recipes

import (
	"fmt"
	"io"
	"log/slog"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"souschef/device/store/disk"
	"souschef/device/store/documents"
	"souschef/device/testkit/disktest"
	"souschef/game"
	"souschef/game/alacarte"
)

const dir = "data"

var (
	path  = filepath.Join(dir, "recipes.json")
	quiet = slog.New(slog.DiscardHandler)
)

// onCard runs a test with a book on an SD card that holds content, if there is any.
func onCard(t *testing.T, content string, test func(*testing.T, *disktest.FS, *Book)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		card := disktest.New()
		if content != "" {
			card.Put(t, path, content)
		}
		b := Open(card, dir, quiet)
		defer func() { _ = b.Close() }() // The tests that care close it themselves.
		synctest.Wait()
		test(t, card, b)
	})
}

func stored(t *testing.T, fsys disk.FS, dir string) []alacarte.Dish {
	t.Helper()
	s := newStore(fsys, dir)
	s.read()
	must(t, s.err)
	return s.doc.Tiles
}

func TestFormat1IsStillRead(t *testing.T) {
	wantTiles(t, stored(t, disk.OS, "testdata/format1"), soup, plain)
}

func TestEditsShowAtOnceAndOutliveAPowerCut(t *testing.T) {
	onCard(t, "", func(t *testing.T, card *disktest.FS, b *Book) {
		if len(b.Tiles()) > 0 || card.Steps() > 0 {
			t.Error("a new book must be empty, and write nothing")
		}
		release := card.Stall()
		for _, d := range []alacarte.Dish{soup, soup, plain, soup} {
			must(t, b.Add(d))
		}
		before := b.Tiles()
		must(t, b.Replace(soup, named("Example stew")))
		must(t, b.Delete(soup))
		synctest.Wait()
		wantTiles(t, b.Tiles(), named("Example stew"), plain, soup)
		wantTiles(t, before, soup, soup, plain, soup)

		release()
		if !b.Flushed().Wait(t.Context()) {
			t.Error("not saved")
		}
		wantTiles(t, stored(t, card.Reboot(t, disktest.Drop), dir), named("Example stew"), plain, soup)
	})
}

func TestARefusalLeavesTheBookAsItWas(t *testing.T) {
	onCard(t, "", func(t *testing.T, _ *disktest.FS, b *Book) {
		wantCode(t, b.Add(alacarte.Dish{Colour: "red"}), game.BadMove)
		wantCode(t, b.Delete(soup), "no-such-tile")
		wantCode(t, b.Replace(soup, plain), "no-such-tile")
		_, err := b.Import(strings.NewReader(clean + "a,red,x,1,1"))
		wantCode(t, err, badFile)
		wantTiles(t, b.Tiles())

		_, err = b.Import(strings.NewReader(head + strings.Repeat(soupRow, maxTiles)))
		must(t, err)
		wantCode(t, b.Add(plain), tooLarge)
		_, err = b.Import(strings.NewReader(clean))
		wantCode(t, err, tooLarge)
		if got := len(b.Tiles()); got != maxTiles {
			t.Errorf("the book has %d tiles", got)
		}
	})
}

func TestImportMatchesEqualTilesThenNamesAndOnlyOnce(t *testing.T) {
	onCard(t, "", func(t *testing.T, card *disktest.FS, b *Book) {
		dearer, shouted := soup, named("EXAMPLE SOUP")
		dearer.Points = 9
		for _, d := range []alacarte.Dish{dearer, soup, named("Example stew"), named("")} {
			must(t, b.Add(d))
		}
		file := head + strings.ToUpper(soupRow[:12]) + soupRow[12:] + soupRow + plainRow + plainRow
		steps := 0
		for _, want := range []string{"2 added, 1 changed, 1 unchanged.", "0 added, 0 changed, 4 unchanged."} {
			steps = card.Steps()
			report, err := b.Import(strings.NewReader(file))
			must(t, err)
			if lines := report.Lines(english()); lines[len(lines)-1] != want {
				t.Errorf("the report is %q, want it to end in %q", lines, want)
			}
			synctest.Wait()
			wantTiles(t, b.Tiles(), shouted, soup, named("Example stew"), named(""), plain, plain)
		}
		if made := card.Steps() - steps; made > 3 {
			t.Errorf("the second import took %d steps, more than finding and syncing the directory", made)
		}
	})
}

func TestEditsThatWaitOnAFullCardJoinAnImport(t *testing.T) {
	onCard(t, "", func(t *testing.T, card *disktest.FS, b *Book) {
		must(t, b.Add(soup))
		synctest.Wait()
		card.SetFull(true)
		must(t, b.Replace(soup, named("Example stew")))
		synctest.Wait()
		if <-b.Changed(); b.Saving() {
			t.Error("saving on a full card")
		}
		card.SetFull(false)
		_, err := Import(card, dir, strings.NewReader(head+"Example soup,red,9,2,4,1,0,0,2\n"+plainRow), "")
		must(t, err)

		<-b.Changed()
		dearer := soup
		dearer.Points = 9
		wantTiles(t, b.Tiles(), dearer, plain, named("Example stew"))
		wantTiles(t, stored(t, card, dir), b.Tiles()...)
	})
}

// lastSyncFails lets a file be replaced, and then fails to make that durable.
type lastSyncFails struct {
	*disktest.FS
	failures int
}

func (f *lastSyncFails) SyncDir(path string) error {
	if path == dir && f.failures > 0 {
		f.failures--
		return io.ErrShortWrite
	}
	return f.FS.SyncDir(path)
}

func TestARetryAddsNoSecondTile(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		card := &lastSyncFails{disktest.New(), 2}
		b := Open(card, dir, quiet)
		must(t, b.Add(soup))
		time.Sleep(3 * disk.RetryInterval)
		must(t, b.Close())
		wantTiles(t, stored(t, card.Reboot(t, disktest.Drop), dir), soup)
	})
}

func wantProblem(t *testing.T, b *Book, fault documents.Fault) {
	t.Helper()
	if got := b.Problems(); len(got) != 1 || got[0].Fault != fault || got[0].Path != path {
		t.Errorf("the problems are %v, want one that is %s", got, fault)
	}
}

func TestADamagedBookIsKeptAndReported(t *testing.T) {
	for _, content := range []string{`{"format":1,"da`, `{"format":1,"data":{"tiles":[{"colour":"red","heat":[9,9]}]}}`} {
		onCard(t, content, func(t *testing.T, card *disktest.FS, b *Book) {
			wantProblem(t, b, documents.Damaged)
			wantTiles(t, stored(t, card, dir))
			names, err := card.List(dir)
			must(t, err)
			for _, name := range names {
				if strings.Contains(name, ".damaged-") && card.Text(t, filepath.Join(dir, name)) == content {
					return
				}
			}
			t.Errorf("there is no copy among %q", names)
		})
	}
}

func TestANewerBookIsNeverOverwritten(t *testing.T) {
	onCard(t, newer, func(t *testing.T, card *disktest.FS, b *Book) {
		wantProblem(t, b, documents.Newer)
		must(t, b.Add(soup))
		_, importErr := Import(card, dir, strings.NewReader(clean), "")
		for _, err := range []error{importErr, Export(card, dir, io.Discard), b.Close()} {
			if err == nil || !strings.Contains(err.Error(), "newer") {
				t.Errorf("got %v, want the newer format named", err)
			}
		}
		wantTiles(t, b.Tiles(), soup)
		if got := card.Text(t, path); got != newer {
			t.Errorf("the file is now %s", got)
		}
	})
}

func TestNoWriterLosesAnothersTilesOnARealDisk(t *testing.T) {
	const writers, each = 3, 5
	dir := t.TempDir()
	b := Open(disk.OS, dir, quiet)
	var group sync.WaitGroup
	for writer := range writers {
		group.Go(func() {
			for i := range each {
				file := fmt.Sprintf("%sExample %d.%d,red,1,1,1", head, writer, i)
				if _, err := Import(disk.AsOwner, dir, strings.NewReader(file), ""); err != nil {
					t.Error(err)
				}
				if err := b.Add(soup); err != nil {
					t.Error(err)
				}
			}
		})
	}
	group.Wait()
	must(t, b.Close())
	if got := len(stored(t, disk.OS, dir)); got != 2*writers*each {
		t.Errorf("%d tiles are stored, want %d", got, 2*writers*each)
	}
}
