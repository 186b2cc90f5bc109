package documents

import (
	"log/slog"
	"strings"
	"testing"

	"souschef/device/testkit/disktest"
)

// toFormat3 lead from the volume as a number of steps, through a percentage, to the settings.
var toFormat3 = []Migration{
	Migrate(func(steps int) int { return steps * 10 }),
	Migrate(func(percent int) map[string]int { return map[string]int{"volume": percent} }),
}

func openFormat3(t *testing.T, content string) (*disktest.FS, *Store, *Doc[settings]) {
	t.Helper()
	card := disktest.New()
	card.Put(t, settingsFile, content)
	docs := Open(card, dataDir, slog.New(slog.DiscardHandler))
	t.Cleanup(func() { _ = docs.Close() }) // The tests check each receipt.
	return card, docs, Load(docs, "settings", defaults(), toFormat3...)
}

func TestAnOlderFormatIsMigratedInMemoryAndWrittenWithTheNextChange(t *testing.T) {
	for _, content := range []string{`{"format":1,"data":4}`, `{"format":2,"data":40}`, `{"format":3,"data":{"volume":40}}`} {
		card, docs, doc := openFormat3(t, content)
		wantValue(t, doc, withVolume(40)(defaults()))
		wantSaved(t, doc.Update(withVolume(40)), true)
		if got := card.Text(t, settingsFile); got != content || len(docs.Problems()) > 0 {
			t.Errorf("with no change, %s became %s; problems = %v", content, got, docs.Problems())
		}

		wantSaved(t, doc.Update(withVolume(50)), true)
		written := card.Text(t, settingsFile)
		if !strings.Contains(written, `"format": 3`) || len(card.Files()) != 1 {
			t.Errorf("after a change, the files are %q", card.Files())
		}
		_, _, again := openFormat3(t, written)
		wantValue(t, again, withVolume(50)(defaults()))
		older, _ := open(t, card)
		wantProblem(t, older, Newer)
	}
}

func TestAFormatThatCannotBeMigratedIsAProblem(t *testing.T) {
	for content, fault := range map[string]Fault{
		`{"format":1,"data":"loud"}`: Damaged,
		`{"format":-1,"data":4}`:     Damaged,
		`{"format":4,"data":4}`:      Newer,
	} {
		_, docs, doc := openFormat3(t, content)
		wantProblem(t, docs, fault)
		wantValue(t, doc, defaults())
	}
}
