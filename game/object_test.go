package game_test

import (
	"encoding/json"
	"testing"

	"github.com/google/go-cmp/cmp"

	"souschef/game"
)

func TestAnObjectSurvivesJSONWithItsNameFirst(t *testing.T) {
	const written = `{"move":"cook","at":-3,"dish":{"heat":[1,2],"name":"Crêpe"},"lid":true}`
	object := game.Object{"move": "cook", "at": -3, "lid": true, "dish": game.Object{"name": "Crêpe", "heat": game.List(1, 2)}}
	if got, err := json.Marshal(object); err != nil || string(got) != written {
		t.Errorf("Marshal() = %s, %v; want %s", got, err, written)
	}
	var read game.Object
	if err := json.Unmarshal([]byte(written), &read); err != nil {
		t.Fatal(err)
	}
	for _, got := range []game.Object{read, parse(t, written), parse(t, "\uFEFF"+written+"\r\n")} {
		if diff := cmp.Diff(object, got); diff != "" {
			t.Errorf("read back (-want +got):\n%s", diff)
		}
	}
}

func TestParseRefusesAllButOneObject(t *testing.T) {
	for _, tt := range []struct {
		text, cause string
		column      int
	}{
		{``, "not-json", 1},
		{`{"é":x}`, "not-json", 6},
		{"\uFEFF" + `{"é":x}`, "not-json", 6},
		{`{} {}`, "not-json", 4},
		{`null`, "not-object", 0},
		{`[{}]`, "not-object", 0},
		{"{\"a\":\"\xe9\"}", "not-utf8", 0},
	} {
		_, err := game.Parse([]byte(tt.text), game.BadSetup)
		if got := causeOf(t, err, game.BadSetup); got.Code != tt.cause || got.Args.Int("column") != tt.column {
			t.Errorf("Parse(%q) = %v, want %s at column %d", tt.text, err, tt.cause, tt.column)
		}
	}
}

func TestWithLeavesTheOriginalAlone(t *testing.T) {
	original := game.Object{"a": 1, "b": 2}
	got := []game.Object{original.With("a", 3), original.With("b", nil), original}
	if diff := cmp.Diff([]game.Object{{"a": 3, "b": 2}, {"a": 1}, {"a": 1, "b": 2}}, got); diff != "" {
		t.Errorf("set, removed and original (-want +got):\n%s", diff)
	}
}
