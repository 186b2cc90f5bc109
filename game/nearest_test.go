package game_test

import (
	"testing"

	"souschef/game"
)

func TestNearestGuessesOnlyWhatIsClose(t *testing.T) {
	known := []string{"tip", "start", "settle", "served", "time-up", "round_s", "rounds"}
	for word, want := range map[string]string{
		"satrt":   "start",
		"SETTLE":  "settle",
		"serve":   "served",
		"timeup":  "time-up",
		"time":    "time-up",
		"round-s": "round_s",
		"banana":  "",
		"x":       "",
		"":        "",
	} {
		if got, found := game.Nearest(word, known); got != want || found != (want != "") {
			t.Errorf("Nearest(%q) = %q, %t; want %q", word, got, found, want)
		}
	}
}
