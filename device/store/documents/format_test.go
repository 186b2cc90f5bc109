package documents_test

import (
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"testing"

	"souschef/device/store/disk"
	"souschef/device/store/documents"
	"souschef/device/testkit/disktest"
	"souschef/game"
	"souschef/game/alacarte"
)

// load returns the value in data/a.json, and its problems.
func load(t *testing.T, card disk.FS) (map[string][]any, []documents.Problem) {
	t.Helper()
	docs := documents.Open(card, "data", slog.New(slog.DiscardHandler))
	value := documents.Load(docs, "a", map[string][]any{}).Get()
	if err := docs.Close(); err != nil {
		t.Fatal(err)
	}
	return value, docs.Problems()
}

// save stores a value in data/a.json.
func save(card disk.FS, value any) error {
	docs := documents.Open(card, "data", slog.New(slog.DiscardHandler))
	documents.Load[any](docs, "a", nil).Update(func(any) any { return value })
	return docs.Close()
}

func TestADocumentPastALimitIsDamagedUnlessItIsNewer(t *testing.T) {
	for want, data := range map[string]string{
		"16 levels":     strings.Repeat("[", 16) + strings.Repeat("]", 16),
		"30000 values":  "[" + strings.Repeat("0,", 30_000) + "0]",
		"1048576 bytes": `"` + strings.Repeat("x", 1<<20) + `"`,
	} {
		card := disktest.New()
		card.Put(t, "data/a.json", `{"format":1,"data":`+data+`}`)
		if _, problems := load(t, card); len(problems) != 1 || problems[0].Fault != documents.Damaged || !strings.Contains(problems[0].Err.Error(), want) {
			t.Errorf("past %s: %v", want, problems)
		}
		card.Put(t, "data/a.json", `{"format":2,"data":`+data+`}`)
		if _, problems := load(t, card); len(problems) != 1 || problems[0].Fault != documents.Newer {
			t.Errorf("newer, and past %s: %v", want, problems)
		}
	}
}

func TestWhatCouldNotBeReadIsNotWritten(t *testing.T) {
	if err := save(disktest.New(), make([]int, 30_000)); !strings.Contains(fmt.Sprint(err), "30000 values") {
		t.Errorf("got %v, want the limit", err)
	}
}

func TestAFullRecipeBookAndAFullRosterFit(t *testing.T) {
	name := strings.Repeat("<", 40) // Each takes six bytes.
	tile, err := alacarte.ReadDish(game.Object{
		"name": name, "colour": name, "points": 99, "heat": game.List(1, 2),
		"spices": game.Object{"pepper": 2, "lemon": 2, "paprika": 2, "herbs": 2},
	})
	if err != nil {
		t.Fatal(err)
	}
	for what, data := range map[string]any{
		"tiles":   slices.Repeat([]alacarte.Dish{tile}, 1000),
		"players": slices.Repeat([]game.Object{{"id": "0123456789abcdef", "name": name, "earlier": slices.Repeat([]string{name}, 5)}}, 500),
	} {
		card := disktest.New()
		if err := save(card, map[string]any{what: data}); err != nil {
			t.Fatal(what, err)
		}
		if read, problems := load(t, card); len(problems) > 0 || len(read[what]) < 500 {
			t.Errorf("%d %s came back, %v", len(read[what]), what, problems)
		}
	}
}
