package recipes

import (
	"fmt"
	"io"
	"log/slog"
	"path/filepath"
	"slices"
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

// A rig is a book with the store that holds it.
type rig struct {
	*Book
	*documents.Store
}

func open(fsys disk.FS, dir string) rig {
	docs := documents.Open(fsys, dir, quiet)
	return rig{Load(docs), docs}
}

// onCard runs a test with a book on an SD card that holds content, if there is any.
func onCard(t *testing.T, content string, test func(*testing.T, *disktest.FS, rig)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		card := disktest.New()
		if content != "" {
			card.Put(t, path, content)
		}
		b := open(card, dir)
		defer func() { _ = b.Close() }() // The tests that care close it themselves.
		synctest.Wait()
		test(t, card, b)
	})
}

func stored(t *testing.T, fsys disk.FS, dir string) []alacarte.Dish {
	t.Helper()
	d, err := bookFile.Read(fsys, dir)
	must(t, err)
	return d.Tiles
}

func TestFormat1IsStillRead(t *testing.T) {
	wantTiles(t, stored(t, disk.OS, "testdata/format1"), soup, plain)
}

func TestEditsShowAtOnceAndOutliveAPowerCut(t *testing.T) {
	onCard(t, "", func(t *testing.T, card *disktest.FS, b rig) {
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
	onCard(t, "", func(t *testing.T, _ *disktest.FS, b rig) {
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
	onCard(t, "", func(t *testing.T, card *disktest.FS, b rig) {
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
	onCard(t, "", func(t *testing.T, card *disktest.FS, b rig) {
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

func TestUnsavedEditsMergeWithAStoredChange(t *testing.T) {
	type tiles = []alacarte.Dish
	stew, tart := named("Example stew"), named("Example tart")
	for name, tt := range map[string]struct{ base, ours, theirs, want tiles }{
		"each adds a tile":         {tiles{soup}, tiles{soup, stew}, tiles{soup, tart}, tiles{soup, tart, stew}},
		"both import one file":     {tiles{soup}, tiles{stew, tart}, tiles{stew, tart}, tiles{stew, tart}},
		"both correct one of two":  {tiles{soup, soup}, tiles{stew, soup}, tiles{tart, soup}, tiles{tart, soup, stew}},
		"we add a second copy":     {tiles{soup}, tiles{soup, soup}, tiles{soup, tart}, tiles{soup, tart, soup}},
		"we delete and they add":   {tiles{soup, plain}, tiles{plain}, tiles{soup, plain, tart}, tiles{plain, tart}},
		"the file has been erased": {tiles{soup}, tiles{soup, stew}, nil, tiles{stew}},
	} {
		t.Run(name, func(t *testing.T) {
			ours := document{Tiles: tt.ours, Keys: []string{"old", "new"}, Picked: picked{Game: "game", Tiles: tiles{stew}}}
			got := mergeDocuments(document{Tiles: tt.base, Keys: ours.Keys[:1]}, ours, document{Tiles: tt.theirs, Keys: ours.Keys[:1]})
			wantTiles(t, got.Tiles, tt.want...)
			if !slices.Equal(got.Keys, ours.Keys) || !got.Picked.equal(ours.Picked) {
				t.Errorf("the keys are %q, and the picks %v", got.Keys, got.Picked)
			}
		})
	}
}

func TestAPowerCutAtAnyStepKeepsAFinishedImport(t *testing.T) {
	for steps, saved := 0, false; !saved; steps++ {
		onCard(t, "", func(t *testing.T, card *disktest.FS, b rig) {
			_, err := Import(card, dir, strings.NewReader(head+plainRow), "")
			must(t, err)
			card.CutPowerAfter(steps)
			must(t, b.Add(soup)) // The book has not yet noticed the import.
			saved = b.Flushed().Wait(t.Context())
			if got := stored(t, card.Reboot(t, disktest.Drop), dir); saved || len(got) > 1 {
				wantTiles(t, got, plain, soup)
			} else {
				wantTiles(t, got, plain)
			}
		})
	}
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
		b := open(card, dir)
		must(t, b.Add(soup))
		time.Sleep(3 * disk.RetryInterval)
		must(t, b.Close())
		wantTiles(t, stored(t, card.Reboot(t, disktest.Drop), dir), soup)
	})
}

func TestATileThatWasWrittenButNotSyncedCanBeDeleted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		card := &lastSyncFails{disktest.New(), 1}
		b := open(card, dir)
		must(t, b.Add(soup))
		synctest.Wait()
		must(t, b.Delete(soup))
		_, err := Import(card.FS, dir, strings.NewReader(head+plainRow), "")
		must(t, err)
		must(t, b.Close())
		wantTiles(t, stored(t, card.Reboot(t, disktest.Drop), dir), plain)
	})
}

func wantProblem(t *testing.T, b rig, fault documents.Fault) {
	t.Helper()
	if got := b.Problems(); len(got) != 1 || got[0].Fault != fault || got[0].Path != path {
		t.Errorf("the problems are %v, want one that is %s", got, fault)
	}
}

func TestADamagedBookIsKeptAndReported(t *testing.T) {
	for _, content := range []string{`{"format":1,"da`, `{"format":1,"data":{"tiles":[{"colour":"red","heat":[9,9]}]}}`} {
		onCard(t, content, func(t *testing.T, card *disktest.FS, b rig) {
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
	onCard(t, newer, func(t *testing.T, card *disktest.FS, b rig) {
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
	b := open(disk.OS, dir)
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
