package documents

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"

	"souschef/game/jsonlimit"
)

const (
	// MaxSize is the most bytes that a document's file may have.
	MaxSize       = 8 << 20
	byteOrderMark = "\uFEFF"
)

// limits apply to a document without its spacing. A game's largest document uses about half of each.
var limits = jsonlimit.Limits{Bytes: 1 << 20, Values: 30_000}

var errNewer = errors.New("the file is from a newer souschef")

// An envelope is the top level of a document's file.
type envelope[T any] struct {
	Format int `json:"format"`
	Data   T   `json:"data"`
}

// A version is one value of a document, with the content of the file that stores it.
type version[T any] struct {
	value   T
	content []byte
}

func (v version[T]) equal(other version[T]) bool { return bytes.Equal(v.content, other.content) }

// clone returns a deep copy of the value.
func (v version[T]) clone() (T, error) {
	var e envelope[T]
	err := json.Unmarshal(v.content, &e)
	return e.Data, err
}

// format returns the number of the format in which the document is written.
func (f file[T]) format() int { return 1 + len(f.migrations) }

// encode fails for a value that exceeds the limits, since it could not be read back.
func (f file[T]) encode(value T) (version[T], error) {
	content, err := json.Marshal(envelope[T]{Format: f.format(), Data: value})
	if err != nil {
		return version[T]{}, err
	}
	if err := limits.Check(content); err != nil {
		return version[T]{}, err
	}
	var indented bytes.Buffer
	err = json.Indent(&indented, append(content, '\n'), "", "  ")
	return version[T]{value, indented.Bytes()}, err
}

// decode decodes a file that a person or another release may have written.
func (f file[T]) decode(content []byte) (version[T], error) {
	data, err := f.unwrap(content)
	if err == nil && reflect.TypeFor[T]().Kind() == reflect.Struct {
		data, err = withDefaults(data, f.defaults.value)
	}
	var value T
	if err == nil {
		err = json.Unmarshal(data, &value)
	}
	if err == nil && f.check != nil {
		value, err = f.check(value)
	}
	if err != nil {
		return version[T]{}, err
	}
	return f.encode(value)
}

// unwrap checks a file's format and limits, and returns its data, migrated to the current format.
func (f file[T]) unwrap(content []byte) (json.RawMessage, error) {
	// Check the format first, since a newer one may have other limits.
	var header struct {
		Format int `json:"format"`
	}
	if json.Unmarshal(bytes.TrimPrefix(content, []byte(byteOrderMark)), &header) == nil && header.Format > f.format() {
		return nil, fmt.Errorf("%w: it has format %d, and this one reads up to %d", errNewer, header.Format, f.format())
	}
	content, err := Compact(content)
	if err != nil {
		return nil, err
	}
	var e envelope[json.RawMessage]
	if err := json.Unmarshal(content, &e); err != nil {
		return nil, err
	}
	if e.Format < 1 || e.Data == nil {
		return nil, errors.New(`the file lacks "format" or "data"`)
	}
	for _, migrate := range f.migrations[e.Format-1:] {
		if e.Data, err = migrate(e.Data); err != nil {
			return nil, err
		}
	}
	return e.Data, nil
}

// Compact returns a document's file without its spacing. It fails if the file is not
// JSON, and returns a [*jsonlimit.Error] if the file exceeds a limit.
func Compact(content []byte) ([]byte, error) {
	if err := (jsonlimit.Limits{Bytes: MaxSize, Values: limits.Values}).Check(content); err != nil {
		return nil, err
	}
	var compact bytes.Buffer
	if err := json.Compact(&compact, bytes.TrimPrefix(content, []byte(byteOrderMark))); err != nil {
		return nil, err
	}
	if compact.Len() > limits.Bytes {
		return nil, &jsonlimit.Error{Max: limits.Bytes, Unit: jsonlimit.Bytes}
	}
	return bytes.Clone(compact.Bytes()), nil // The buffer is as large as the file was.
}

// withDefaults adds to a JSON object the fields of defaults that it lacks.
// Decoding over defaults instead would mix their maps and slices with the
// stored ones, and bring back entries that were deleted.
func withDefaults(object json.RawMessage, defaults any) (json.RawMessage, error) {
	encoded, err := json.Marshal(defaults)
	if err != nil {
		return nil, err
	}
	var fields, stored map[string]json.RawMessage
	if err := errors.Join(json.Unmarshal(encoded, &fields), json.Unmarshal(object, &stored)); err != nil {
		return nil, err
	}
	maps.Copy(fields, stored)
	return json.Marshal(fields)
}
