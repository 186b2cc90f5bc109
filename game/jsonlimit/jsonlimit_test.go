package jsonlimit_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"souschef/game/jsonlimit"
)

func TestCheckNamesTheLimitThatIsPassed(t *testing.T) {
	nested := func(depth int) string { return strings.Repeat("[", depth) + strings.Repeat("]", depth) }
	list := func(values int) string { return "[" + strings.Repeat("{},", values-2) + "0]" }
	for text, want := range map[string]string{
		nested(16):               "<nil>",
		nested(17):               "the JSON has more than 16 levels of nesting",
		strings.Repeat("[", 17):  "the JSON has more than 16 levels of nesting",
		list(20):                 "<nil>",
		list(21):                 "the JSON has more than 20 values",
		strings.Repeat(" ", 100): "<nil>",
		strings.Repeat(" ", 101): "the JSON has more than 100 bytes",
	} {
		if got := fmt.Sprint(jsonlimit.Limits{Bytes: 100, Values: 20}.Check([]byte(text))); got != want {
			t.Errorf("Check(%q) = %s, want %s", text, got, want)
		}
	}
}

// FuzzMeasure compares Measure with the tokens of encoding/json.
func FuzzMeasure(f *testing.F) {
	for _, seed := range []string{`0`, ` [ ] `, `{"a":{},"b":[1,[2,null]]}`, `["[{,\"[","\\",[]]`, `{"a":"\`, `]]`} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		depth, values := jsonlimit.Measure(data)
		if !json.Valid(data) {
			return
		}
		in := json.NewDecoder(bytes.NewReader(data))
		in.UseNumber()
		if wantDepth, wantValues := measure(in); depth != wantDepth || values != wantValues {
			t.Errorf("Measure(%q) = %d, %d; want %d, %d", data, depth, values, wantDepth, wantValues)
		}
	})
}

// measure reads one value of valid JSON, in which no token fails.
func measure(in *json.Decoder) (depth, values int) {
	token, _ := in.Token()
	opening, nests := token.(json.Delim)
	if !nests {
		return 0, 1
	}
	for in.More() {
		if opening == '{' {
			_, _ = in.Token()
		}
		d, v := measure(in)
		depth, values = max(depth, d), values+v
	}
	_, _ = in.Token()
	return depth + 1, values + 1
}
