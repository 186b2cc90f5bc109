package page

import (
	"testing"

	"souschef/device/internal/text"
	"souschef/game"
)

func TestExplain(t *testing.T) {
	for want, err := range map[string]error{
		`"Names" must not be blank`:   game.Refuse("blank", game.Object{"field": "players[2]"}),
		`"nowhere" must not be blank`: game.Refuse("blank", game.Object{"field": "nowhere"}),
		// A restore is in no game's words.
		"The backup's recipes would take the book past its limit of 9 tiles; nothing was restored": game.Refuse("book-full", game.Object{"max": 9}),
	} {
		if got := Explain(text.English(), err); got != want {
			t.Errorf("Explain(%v) = %q, want %q", err, got, want)
		}
	}
}
