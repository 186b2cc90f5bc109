package game_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"souschef/game"
)

var vocabulary = game.Vocabulary{"cook": {
	{Name: "heat", Kind: game.Number, Min: 1, Max: 7},
	{Name: "lid", Kind: game.Flag, Optional: true},
	{Name: "name", Kind: game.Text, Optional: true, Min: 1, Max: 3},
	{Name: "spices", Kind: game.Several, Optional: true, Min: 1, Max: 2, Parts: []game.Field{
		{Kind: game.Choice, Options: []string{"salt", "lemon", "pepper"}},
	}},
	{Name: "pan", Kind: game.Group, Optional: true, Parts: []game.Field{{Name: "size", Kind: game.Number, Max: 4}}},
}}

func parse(t *testing.T, text string) game.Object {
	t.Helper()
	object, err := game.Parse([]byte(text), game.BadMove)
	if err != nil {
		t.Fatal(err)
	}
	return object
}

func causeOf(t *testing.T, err error, code string) game.Notice {
	t.Helper()
	refusal, ok := errors.AsType[*game.RefusalError](err)
	if !ok || refusal.Code != code {
		t.Fatalf("got %v, want a refusal with the code %s", err, code)
	}
	return refusal.Cause
}

func TestCheckAcceptsValuesAtTheirLimits(t *testing.T) {
	for _, move := range []string{
		`{"move":"cook","heat":1}`,
		`{"move":"cook","heat":7.0,"lid":false,"name":"寿司屋","spices":["salt","lemon"],"pan":{"size":4}}`,
	} {
		if err := vocabulary.Check(parse(t, move)); err != nil {
			t.Errorf("Check(%s) = %v", move, err)
		}
	}
}

func TestCheckNamesTheFieldTheCauseAndTheNearestName(t *testing.T) {
	const cook = `{"move":"cook","heat":1,`
	for _, tt := range []struct{ move, cause, field, nearest string }{
		{`{}`, "missing-field", "move", ""},
		{`{"mvoe":"cook"}`, "unknown-field", "mvoe", "move"},
		{`{"move":1}`, "not-text", "move", ""},
		{`{"move":"cok"}`, "unknown-value", "move", "cook"},
		{`{"move":"udno"}`, "unknown-value", "move", "undo"},
		{`{"move":"cook"}`, "missing-field", "heat", ""},
		{`{"move":"cook","haet":1}`, "unknown-field", "haet", "heat"},
		{`{"move":"cook","heat":0}`, "not-in-range", "heat", ""},
		{`{"move":"cook","heat":8}`, "not-in-range", "heat", ""},
		{`{"move":"cook","heat":1.5}`, "not-in-range", "heat", ""},
		{`{"move":"cook","heat":"1"}`, "not-in-range", "heat", ""},
		{`{"move":"cook","heat":null}`, "not-in-range", "heat", ""},
		{`{"move":"cook","heat":4294967297}`, "not-in-range", "heat", ""},
		{cook + `"":1}`, "unknown-field", "", ""},
		{cook + `"lid":1}`, "not-flag", "lid", ""},
		{cook + `"name":"soup"}`, "too-long", "name", ""},
		{cook + `"name":" "}`, "blank", "name", ""},
		{cook + `"spices":"salt"}`, "not-list", "spices", ""},
		{cook + `"spices":[]}`, "not-list", "spices", ""},
		{cook + `"spices":["salt","lemon","pepper"]}`, "not-list", "spices", ""},
		{cook + `"spices":["salt","salt"]}`, "twice", "spices", ""},
		{cook + `"spices":["salt","peper"]}`, "unknown-value", "spices[2]", "pepper"},
		{cook + `"pan":[]}`, "not-group", "pan", ""},
		{cook + `"pan":{}}`, "missing-field", "pan.size", ""},
		{cook + `"pan":{"sise":1}}`, "unknown-field", "pan.sise", "pan.size"},
	} {
		t.Run(tt.move, func(t *testing.T) {
			cause := causeOf(t, vocabulary.Check(parse(t, tt.move)), game.BadMove)
			got := []string{cause.Code, cause.Args.Text("field"), cause.Args.Text("nearest")}
			if diff := cmp.Diff([]string{tt.cause, tt.field, tt.nearest}, got); diff != "" {
				t.Errorf("cause, field and nearest name (-want +got):\n%s", diff)
			}
		})
	}
}

func TestARefusalQuotesOnlyTheStartOfALongValue(t *testing.T) {
	long := strings.Repeat("x", 10_000)
	for _, move := range []game.Object{game.Move(long), {"move": "cook", long: 1}, {"move": "cook", "heat": long}} {
		if err := vocabulary.Check(move); err == nil || len(err.Error()) > 200 {
			t.Errorf("Check() = %.300v, want a short refusal", err)
		}
	}
}
