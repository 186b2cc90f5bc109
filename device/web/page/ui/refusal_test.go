package ui

import (
	"io/fs"
	"testing"
	"testing/fstest"

	"souschef/device/text"
	"souschef/game"
)

func TestExplain(t *testing.T) {
	chess := fstest.MapFS{"en/game.toml": {Data: []byte(`refusal.full = "only {{.max}} openings fit"`)}}
	for want, err := range map[string]error{
		"Names: this must not be blank":   game.Refuse("blank", game.Object{"field": "players[2]"}),
		"Nowhere: this must not be blank": game.Refuse("blank", game.Object{"field": "nowhere"}),
		// A restore is in no game's words, but a game's document may refuse it.
		"Only 9 openings fit": text.ErrorForGame("chess", game.Refuse("full", game.Object{"max": 9})),
	} {
		if got := Explain(text.NewCatalog(map[string]fs.FS{"chess": chess}).English(), err); got != want {
			t.Errorf("Explain(%v) = %q, want %q", err, got, want)
		}
	}
}
