package game

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"unicode/utf8"

	"souschef/game/jsonlimit"
)

// TooLarge is the code of a refusal of input that exceeds a limit on its size.
const TooLarge = "too-large"

// MarshalJSON writes "move", "game" and "players" before the other fields, so that a
// file of moves is easy to read.
func (o Object) MarshalJSON() ([]byte, error) {
	fields := slices.Sorted(maps.Keys(o))
	for _, name := range []string{"players", "game", "move"} {
		if i := slices.Index(fields, name); i > 0 {
			copy(fields[1:], fields[:i])
			fields[0] = name
		}
	}
	out := []byte{'{'}
	for i, field := range fields {
		name, nameErr := json.Marshal(field)
		value, valueErr := json.Marshal(o[field])
		if err := errors.Join(nameErr, valueErr); err != nil {
			return nil, fmt.Errorf("field %q: %w", field, err)
		}
		if i > 0 {
			out = append(out, ',')
		}
		out = append(append(append(out, name...), ':'), value...)
	}
	return append(out, '}'), nil
}

// UnmarshalJSON reads whole numbers as int.
func (o *Object) UnmarshalJSON(data []byte) (err error) {
	if string(data) != "null" {
		*o, err = Parse(data, BadMove)
	}
	return err
}

// Parse reads one set-up or move. Input that is not a JSON object, or that nests more
// than 16 levels deep, is refused with the given code.
func Parse(data []byte, code string) (Object, error) { return ParseLimited(data, code, math.MaxInt) }

// ParseLimited is like [Parse], but refuses input of more than maxValues values with
// [TooLarge], before it decodes any.
func ParseLimited(data []byte, code string, maxValues int) (Object, error) {
	if !utf8.Valid(data) {
		return nil, RefuseBecause(code, "not-utf8", nil)
	}
	data = bytes.TrimPrefix(data, []byte("\uFEFF"))
	switch depth, values := jsonlimit.Measure(data); {
	case depth > jsonlimit.MaxDepth:
		return nil, RefuseBecause(code, "too-deep", Object{"max": jsonlimit.MaxDepth})
	case values > maxValues:
		return nil, RefuseBecause(TooLarge, "too-many-values", Object{"max": maxValues})
	}
	var value any
	err := json.Unmarshal(data, &value)
	if _, outOfRange := errors.AsType[*json.UnmarshalTypeError](err); outOfRange {
		// Unmarshal rejects a number such as 1e999, which the slower Decoder can keep.
		in := json.NewDecoder(bytes.NewReader(data))
		in.UseNumber()
		value = nil
		err = in.Decode(&value)
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		column := max(1, utf8.RuneCount(data[:syntax.Offset]))
		return nil, RefuseBecause(code, "not-json", Object{"column": column, "detail": syntax.Error()})
	}
	object, ok := fromJSON(value).(Object)
	if !ok {
		return nil, RefuseBecause(code, "not-object", nil)
	}
	return object, nil
}

// fromJSON converts a decoded value to the types that an [Object] holds, in place.
func fromJSON(value any) any {
	switch value := value.(type) {
	case map[string]any:
		for field, inner := range value {
			value[field] = fromJSON(inner)
		}
		return Object(value)
	case []any:
		for i, inner := range value {
			value[i] = fromJSON(inner)
		}
	case json.Number:
		number, _ := value.Float64() // A number that is out of range becomes an infinity.
		return fromJSON(number)
	case float64:
		if value == math.Trunc(value) {
			// Clamp to a Pi Zero's 32-bit int, so that every machine accepts the same moves.
			return int(max(math.MinInt32, min(value, math.MaxInt32)))
		}
	}
	return value
}
