package game_test

import (
	"encoding/json"
	"math"
	"strings"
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

func TestParseTakesSixteenLevelsAndNamesThatLimit(t *testing.T) {
	nested := func(depth int) string { return strings.Repeat(`{"a":`, depth) + "1" + strings.Repeat("}", depth) }
	if got, err := json.Marshal(parse(t, nested(16))); err != nil || string(got) != nested(16) {
		t.Errorf("16 levels were read as %s, %v", got, err)
	}
	for _, text := range []string{nested(17), strings.Repeat("[", 65_000)} {
		_, err := game.Parse([]byte(text), game.BadSetup)
		if got := causeOf(t, err, game.BadSetup); got.Code != "too-deep" || got.Args.Int("max") != 16 {
			t.Errorf("Parse(%.20q...) = %v, want too-deep with the limit", text, err)
		}
	}
}

func TestParseClampsWholeNumbersTo32Bits(t *testing.T) {
	for text, want := range map[string][]any{
		`[4e9,-4e9,2.0,2.5,-0]`:     {math.MaxInt32, math.MinInt32, 2, 2.5, 0},
		`[1e999,-1e999,1e-999,2.5]`: {math.MaxInt32, math.MinInt32, 0, 2.5},
	} {
		if diff := cmp.Diff(game.Object{"n": want}, parse(t, `{"n":`+text+`}`)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", text, diff)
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
