package game_test

import (
	"encoding/json"
	"math"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"souschef/game"
)

// FuzzParse compares Parse with encoding/json on the same text.
func FuzzParse(f *testing.F) {
	for _, seed := range []string{
		`{"move":"cook","at":-3,"dish":{"heat":[1,2.5,1e3,4e9],"name":"Crêpe"},"lid":true,"x":null}`,
		` {"a":1,"a":"\u00e9\n\ud83d\ude00","\u0062":[[],{}]} `,
		`{"lone":"\ud83d","wrong":"\ud83d\u0041","low":"\ude00\ude00"}`,
		`{"a":01}`, `{"a":1,}`, `{"a":"` + "\t" + `"}`, `[]`, `{"a":-0}`,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		const deepest = 16
		if !utf8.ValidString(text) || strings.HasPrefix(text, "\uFEFF") || strings.Count(text, "[")+strings.Count(text, "{") > deepest {
			t.Skip("Parse differs on purpose")
		}
		got, err := game.Parse([]byte(text), game.BadMove)
		if isObject := json.Valid([]byte(text)) && strings.TrimSpace(text)[0] == '{'; isObject != (err == nil) {
			t.Fatalf("Parse(%q) gave %v", text, err)
		}
		var want any
		if err == nil && json.Unmarshal([]byte(text), &want) == nil {
			if diff := cmp.Diff(asParsed(want), got); diff != "" {
				t.Errorf("Parse(%q) (-want +got):\n%s", text, diff)
			}
		}
	})
}

func asParsed(value any) any {
	switch value := value.(type) {
	case map[string]any:
		for field, inner := range value {
			value[field] = asParsed(inner)
		}
		return game.Object(value)
	case []any:
		for i, inner := range value {
			value[i] = asParsed(inner)
		}
	case float64:
		if value == math.Trunc(value) {
			return int(max(math.MinInt32, min(value, math.MaxInt32)))
		}
	}
	return value
}
