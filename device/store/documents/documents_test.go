package documents

import (
	"io"
	"log/slog"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"testing/synctest"

	"github.com/google/go-cmp/cmp"

	"souschef/device/store/disk"
	"souschef/device/testkit/disktest"
)

const dataDir = "data"

var settingsFile = filepath.Join(dataDir, "settings.json")

type settings struct {
	Clicks bool           `json:"clicks"`
	Volume float64        `json:"volume"`
	Goals  map[string]int `json:"goals"`
}

func defaults() settings {
	return settings{Clicks: true, Volume: 5, Goals: map[string]int{"easy": 12}}
}

func withVolume(volume float64) func(settings) settings {
	return func(s settings) settings {
		s.Volume = volume
		return s
	}
}

func open(t *testing.T, fsys disk.FS) (*Store, *Doc[settings]) {
	t.Helper()
	docs := Open(fsys, dataDir, slog.New(slog.DiscardHandler))
	t.Cleanup(func() { _ = docs.Close() }) // Some tests leave the SD card broken.
	return docs, Load(docs, "settings", defaults())
}

func wantValue(t *testing.T, doc *Doc[settings], want settings) {
	t.Helper()
	if diff := cmp.Diff(want, doc.Get()); diff != "" {
		t.Errorf("value (-want +got):\n%s", diff)
	}
}

func wantAfterReboot(t *testing.T, card *disktest.FS, want settings) {
	t.Helper()
	docs, doc := open(t, card.Reboot(t, disktest.Drop))
	wantValue(t, doc, want)
	if problems := docs.Problems(); len(problems) > 0 {
		t.Errorf("problems = %v", problems)
	}
}

func wantSaved(t *testing.T, r disk.Receipt, want bool) {
	t.Helper()
	if got := r.Wait(t.Context()); got != want {
		t.Fatalf("saved = %t, want %t", got, want)
	}
}

func wantProblem(t *testing.T, docs *Store, fault Fault) {
	t.Helper()
	got := docs.Problems()
	if len(got) != 1 || got[0].Fault != fault || got[0].Path != settingsFile || got[0].Err == nil {
		t.Errorf("problems = %v, want one: %s", got, fault)
	}
}

func TestUpdateIsRemembered(t *testing.T) {
	card := disktest.New()
	_, doc := open(t, card)
	before := doc.Get()
	wantSaved(t, doc.Update(func(s settings) settings {
		s.Clicks = false
		delete(s.Goals, "easy")
		return s
	}), true)

	if diff := cmp.Diff(defaults(), before); diff != "" {
		t.Errorf("the value from before the update (-want +got):\n%s", diff)
	}
	wantAfterReboot(t, card, settings{Volume: 5, Goals: map[string]int{}})
}

func TestFormat1OpensAsAnEditorLeftIt(t *testing.T) {
	card := disktest.New()
	card.Put(t, settingsFile, byteOrderMark+"{\"format\": 1,\r\n\r\n \"data\": {\"volume\": 2}}")
	wantAfterReboot(t, card, withVolume(2)(defaults()))
}

func TestDocumentsOfAnyTypeShareAStore(t *testing.T) {
	card := disktest.New()
	docs, doc := open(t, card)
	doc.Update(withVolume(1))
	Load(docs, "names", []string{"Red"}).Update(func(names []string) []string { return append(names, "Zoë") })
	if err := docs.Close(); err != nil {
		t.Fatal(err)
	}

	docs, doc = open(t, card)
	wantValue(t, doc, withVolume(1)(defaults()))
	if got := Load(docs, "names", []string{"Red"}).Get(); !slices.Equal(got, []string{"Red", "Zoë"}) {
		t.Errorf("names = %q", got)
	}
}

func TestUnchangedDocumentIsNotWritten(t *testing.T) {
	card := disktest.New()
	_, doc := open(t, card)
	wantSaved(t, doc.Update(withVolume(defaults().Volume)), true)
	if steps := card.Steps(); steps != 0 {
		t.Errorf("took %d steps", steps)
	}
}

func TestStalledCardBlocksNoUpdate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		card := disktest.New()
		docs, doc := open(t, card)
		release := card.Stall()
		doc.Update(withVolume(1))
		synctest.Wait()
		doc.Update(withVolume(2))
		wantValue(t, doc, withVolume(2)(defaults()))

		release()
		wantSaved(t, docs.Flushed(), true)
		wantAfterReboot(t, card, withVolume(2)(defaults()))
	})
}

func TestCatchesUpAfterAFullCard(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		card := disktest.New()
		card.SetFull(true)
		docs, doc := open(t, card)
		wantSaved(t, doc.Update(withVolume(1)), false)
		if <-docs.Changed(); docs.Saving() {
			t.Error("saving on a full card")
		}

		card.SetFull(false)
		if <-docs.Changed(); !docs.Saving() {
			t.Error("not saving on a card with room")
		}
		wantAfterReboot(t, card, withVolume(1)(defaults()))
	})
}

func TestDamagedFileIsKeptAndReplaced(t *testing.T) {
	for name, text := range map[string]string{
		"empty":      "",
		"cut short":  `{"format":1,"data":{"vol`,
		"no format":  `{"data":{}}`,
		"no data":    `{"format":1}`,
		"wrong type": `{"format":1,"data":{"goals":{"hard":20},"volume":"loud"}}`,
	} {
		t.Run(name, func(t *testing.T) {
			card := disktest.New()
			card.Put(t, settingsFile, text)
			docs, doc := open(t, card)
			wantValue(t, doc, defaults())
			wantProblem(t, docs, Damaged)
			wantSaved(t, docs.Flushed(), true)

			names, err := card.List(dataDir)
			slices.Sort(names)
			if err != nil || len(names) != 2 || card.Text(t, filepath.Join(dataDir, names[1])) != text {
				t.Errorf("files = %q (%v), want the document and a copy", names, err)
			}
			wantAfterReboot(t, card, defaults())
		})
	}
}

type unreadable struct{ disk.FS }

func (unreadable) Open(string) (io.ReadSeekCloser, error) { return nil, syscall.EIO }

func TestFileThatMayBeValidIsNeverOverwritten(t *testing.T) {
	const newer = `{"format":2,"data":"anything"}`
	for _, test := range []struct {
		name, text string
		readFails  bool
		fault      Fault
	}{
		{"newer format", newer, false, Newer},
		{"read error", newer, true, Unreadable},
		{"too large", strings.Repeat(" ", MaxSize+1), false, Unreadable},
	} {
		t.Run(test.name, func(t *testing.T) {
			card := disktest.New()
			card.Put(t, settingsFile, test.text)
			var fsys disk.FS = card
			if test.readFails {
				fsys = unreadable{card}
			}

			docs, doc := open(t, fsys)
			wantProblem(t, docs, test.fault)
			wantSaved(t, doc.Update(withVolume(1)), false)
			wantValue(t, doc, withVolume(1)(defaults()))
			wantSaved(t, docs.Flushed(), false)
			if err := docs.Close(); err == nil || card.Text(t, settingsFile) != test.text {
				t.Errorf("the file was changed, or Close did not report the loss: %v", err)
			}
		})
	}
}

func TestValueThatCannotBeStoredIsDropped(t *testing.T) {
	_, doc := open(t, disktest.New())
	wantSaved(t, doc.Update(withVolume(math.NaN())), false)
	wantSaved(t, doc.Update(func(s settings) settings {
		s.Goals[strings.Repeat("x", MaxSize)] = 1
		return s
	}), false)
	wantValue(t, doc, defaults())
}

func TestLoadingTwicePanics(t *testing.T) {
	docs, _ := open(t, disktest.New())
	defer func() {
		if recover() == nil {
			t.Error("two documents share one file")
		}
	}()
	Load(docs, "settings", defaults())
}
