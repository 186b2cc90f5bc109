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

	"github.com/tidwall/gjson"
)

// deepestValue is far past any form. The time to read a value grows with its depth.
const deepestValue = 16

// MarshalJSON puts the name first, so that a file of moves reads well.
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

// Parse reads one set-up or move. What is not a JSON object is refused with
// the code given.
func Parse(data []byte, code string) (Object, error) {
	if !utf8.Valid(data) {
		return nil, RefuseBecause(code, "not-utf8", nil)
	}
	data = bytes.TrimPrefix(data, []byte("\uFEFF"))
	// A restart reads every move again, and gjson does that in a third of the time.
	if !gjson.ValidBytes(data) {
		return nil, notJSON(data, code)
	}
	object, ok := fromJSON(gjson.ParseBytes(data), 0).(Object)
	if !ok {
		return nil, RefuseBecause(code, "not-object", nil)
	}
	return object, nil
}

// notJSON asks encoding/json what is wrong, which gjson does not tell.
func notJSON(data []byte, code string) error {
	args := Object{"column": 1, "detail": ""}
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(data, new(any))); ok {
		args["column"], args["detail"] = max(1, utf8.RuneCount(data[:syntax.Offset])), syntax.Error()
	}
	return RefuseBecause(code, "not-json", args)
}

// fromJSON gives nil, which no field accepts, for a value that lies too deep.
func fromJSON(value gjson.Result, depth int) any {
	switch {
	case depth > deepestValue:
		return nil
	case value.IsObject():
		object := Object{}
		for field, inner := range value.ForEach {
			object[field.Str] = fromJSON(inner, depth+1)
		}
		return object
	case value.IsArray():
		list := []any{}
		for _, inner := range value.ForEach {
			list = append(list, fromJSON(inner, depth+1))
		}
		return list
	case value.Type == gjson.Number && value.Num == math.Trunc(value.Num):
		// A Pi Zero's int has 32 bits, and every machine must judge a move alike.
		return int(max(math.MinInt32, min(value.Num, math.MaxInt32)))
	}
	return value.Value()
}
