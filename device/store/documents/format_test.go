package documents_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"souschef/device/store/documents"
	"souschef/device/store/roster"
	"souschef/device/testkit/disktest"
	"souschef/game"
	"souschef/game/alacarte"
)

func TestADocumentPastALimitIsDamagedUnlessItIsNewer(t *testing.T) {
	for want, data := range map[string]string{
		"16 levels":     strings.Repeat("[", 16) + strings.Repeat("]", 16),
		"30000 values":  "[" + strings.Repeat("0,", 30_000) + "0]",
		"1048576 bytes": `"` + strings.Repeat("x", 1<<20) + `"`,
	} {
		card := disktest.New()
		card.Put(t, "data/a.json", `{"format":1,"data":`+data+`}`)
		if _, fault, err := documents.Read[any](card, "data/a.json"); fault != documents.Damaged || !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("past %s: %q, %v", want, fault, err)
		}
		card.Put(t, "data/a.json", `{"format":2,"data":`+data+`}`)
		if _, fault, err := documents.Read[any](card, "data/a.json"); fault != documents.Newer {
			t.Errorf("newer, and past %s: %q, %v", want, fault, err)
		}
	}
}

func TestWhatCouldNotBeReadIsNotWritten(t *testing.T) {
	if _, err := documents.Encode(make([]int, 30_000)); !strings.Contains(fmt.Sprint(err), "30000 values") {
		t.Errorf("Encode gave %v, want the limit", err)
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
		"players": slices.Repeat([]roster.Player{{ID: "0123456789abcdef", Name: name, Earlier: slices.Repeat([]string{name}, 5)}}, 500),
	} {
		content, err := documents.Encode(map[string]any{what: data})
		if err != nil {
			t.Fatal(what, err)
		}
		card := disktest.New()
		card.Put(t, "data/a.json", string(content))
		if read, _, err := documents.Read[map[string][]any](card, "data/a.json"); err != nil || len(read[what]) < 500 {
			t.Errorf("%d %s came back, %v", len(read[what]), what, err)
		}
	}
}
