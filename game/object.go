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
)

// Object is a set-up or a move, as in JSON. Its values are int, bool, string,
// []any and Object. It is never changed once it has been handed on.
//
// The getters give a zero value for a field that is missing or of another type.
type Object map[string]any

// Move gives a move that has only its name.
func Move(name string) Object { return Object{"move": name} }

// List gives items as the value of a field.
func List[T any](items ...T) []any {
	list := make([]any, len(items))
	for i, item := range items {
		list[i] = item
	}
	return list
}

// Items gives those items of a list field that have the type asked for.
func Items[T any](o Object, field string) []T {
	list, _ := o[field].([]any)
	items := make([]T, 0, len(list))
	for _, value := range list {
		if item, ok := value.(T); ok {
			items = append(items, item)
		}
	}
	return items
}

// Name gives the name of a move.
func (o Object) Name() string { return o.Text("move") }

// Has reports whether a field was given.
func (o Object) Has(field string) bool {
	_, has := o[field]
	return has
}

// Int gives a number field.
func (o Object) Int(field string) int { return o.IntOr(field, 0) }

// IntOr gives a number field, or the fallback if it was left out.
func (o Object) IntOr(field string, fallback int) int {
	if n, ok := o[field].(int); ok {
		return n
	}
	return fallback
}

// Bool gives a flag.
func (o Object) Bool(field string) bool {
	b, _ := o[field].(bool)
	return b
}

// Text gives a text or a choice.
func (o Object) Text(field string) string {
	s, _ := o[field].(string)
	return s
}

// Group gives a field that has fields of its own.
func (o Object) Group(field string) Object {
	group, _ := o[field].(Object)
	return group
}

// With gives a copy with one field set, or left out if the value is nil.
func (o Object) With(field string, value any) Object {
	changed := make(Object, len(o)+1)
	maps.Copy(changed, o)
	changed[field] = value
	if value == nil {
		delete(changed, field)
	}
	return changed
}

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
func (o *Object) UnmarshalJSON(data []byte) error {
	var fields map[string]any
	if err := json.Unmarshal(data, &fields); err != nil {
		return err
	}
	*o, _ = fromJSON(fields).(Object)
	return nil
}

// Parse reads one set-up or move. What is not a JSON object is refused with
// the code given.
func Parse(data []byte, code string) (Object, error) {
	if !utf8.Valid(data) {
		return nil, RefuseBecause(code, "not-utf8", nil)
	}
	data = bytes.TrimPrefix(data, []byte("\uFEFF"))
	var value any
	if err := json.Unmarshal(data, &value); err != nil {
		column := 1
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			column = max(1, utf8.RuneCount(data[:syntax.Offset]))
		}
		return nil, RefuseBecause(code, "not-json", Object{"column": column, "detail": err.Error()})
	}
	object, ok := fromJSON(value).(Object)
	if !ok {
		return nil, RefuseBecause(code, "not-object", nil)
	}
	return object, nil
}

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
	case float64:
		if value == math.Trunc(value) {
			// A Pi Zero's int has 32 bits, and every machine must judge a move alike.
			return int(max(math.MinInt32, min(value, math.MaxInt32)))
		}
	}
	return value
}
