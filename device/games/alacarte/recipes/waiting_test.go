package recipes

import (
	"io"
	"reflect"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"

	"souschef/device/testkit/disktest"
)

const newer = `{"format":2,"data":[]}`

// Each of the faults keeps the book's file from being written.
var faults = map[string]func(*testing.T, *disktest.FS){
	"full":       func(_ *testing.T, card *disktest.FS) { card.SetFull(true) },
	"read-only":  func(_ *testing.T, card *disktest.FS) { card.SetReadOnly(true) },
	"sync fails": func(_ *testing.T, card *disktest.FS) { card.SetSyncFails(true) },
	"newer":      func(t *testing.T, card *disktest.FS) { card.Put(t, path, newer) },
	"unreadable": func(t *testing.T, card *disktest.FS) { card.Put(t, path, strings.Repeat(" ", 9<<20)) },
}

func TestAnEditThatIsNotOnDiskWaitsAndIsNotReportedAsSaved(t *testing.T) {
	for name, inject := range faults {
		t.Run(name, func(t *testing.T) {
			onCard(t, "", func(t *testing.T, card *disktest.FS, b rig) {
				inject(t, card)
				if !b.Flushed().Wait(t.Context()) || len(b.Waiting()) > 0 {
					t.Error("something waits before any edit")
				}
				must(t, b.Add(soup))
				if b.Flushed().Wait(t.Context()) || b.Saving() {
					t.Error("the edit is reported as saved")
				}
				other := disktest.New()
				other.Put(t, path, string(b.Waiting()[path]))
				wantTiles(t, stored(t, other, dir), soup)
			})
		})
	}
}

func TestWaitingDoesNotWaitForTheDisk(t *testing.T) {
	onCard(t, "", func(t *testing.T, card *disktest.FS, b rig) {
		release := card.Stall()
		must(t, b.Add(soup))
		synctest.Wait()
		waiting := string(b.Waiting()[path])
		release()
		synctest.Wait()
		if got := card.Text(t, path); got != waiting || len(b.Waiting()) > 0 {
			t.Errorf("%s waited, %s was written, and %s still waits", waiting, got, b.Waiting())
		}
	})
}

type countsOpens struct {
	*disktest.FS
	opens atomic.Int32
}

func (f *countsOpens) Open(path string) (io.ReadSeekCloser, error) {
	f.opens.Add(1)
	return f.FS.Open(path)
}

func TestFlushingNothingReadsAndWritesNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		card := &countsOpens{FS: disktest.New()}
		b := open(card, dir)
		synctest.Wait()
		opens := card.opens.Load()
		if !b.Flushed().Wait(t.Context()) || card.opens.Load() != opens || card.Steps() > 0 {
			t.Errorf("it took %d reads and %d steps", card.opens.Load()-opens, card.Steps())
		}
		must(t, b.Close())
	})
}

func TestMergeNamesWhatItAddedAndSkipped(t *testing.T) {
	onCard(t, "", func(t *testing.T, _ *disktest.FS, b rig) {
		other := open(disktest.New(), dir)
		_, err := other.Import(strings.NewReader(head + plainRow + "Example soup,red,9,2,4,0,0,0,0\nExample stew,blue,1,1,1,0,0,0,0"))
		must(t, err)
		must(t, other.Close())
		must(t, b.Add(soup))
		must(t, b.Add(plain))
		added, kept, err := b.Merge(other.Book)
		must(t, err)
		got, want := [][]string{added, kept}, [][]string{{`"Example stew", blue, 1 point, heat 1`}, {`"Example soup", red, 9 points, heat 2-4`}}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}
