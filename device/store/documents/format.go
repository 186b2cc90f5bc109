package documents

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"reflect"

	"souschef/device/store/disk"
	"souschef/game/jsonlimit"
)

const (
	// format is the number of the file format that this package writes.
	format = 1

	// MaxSize is the most bytes that a document's file may have.
	MaxSize       = 8 << 20
	byteOrderMark = "\uFEFF"
)

// limits hold for a document without its spacing. The largest that a game keeps uses about half of each.
var limits = jsonlimit.Limits{Bytes: 1 << 20, Values: 30_000}

var (
	errNewer    = errors.New("the file is from a newer souschef")
	errTooLarge = fmt.Errorf("the document is larger than %d MiB", MaxSize>>20)
)

// An envelope is a document's file.
type envelope[T any] struct {
	Format int `json:"format"`
	Data   T   `json:"data"`
}

// Encode gives the file from which [Read] gets value.
func Encode[T any](value T) ([]byte, error) {
	content, err := json.Marshal(envelope[T]{Format: format, Data: value})
	if err != nil {
		return nil, err
	}
	if err := limits.Check(content); err != nil {
		return nil, err
	}
	var indented bytes.Buffer
	err = json.Indent(&indented, append(content, '\n'), "", "  ")
	return indented.Bytes(), err
}

// Compact gives a document's file without its spacing, if it is JSON and within
// the limits. One that passes a limit gives a [*jsonlimit.Error].
func Compact(content []byte) ([]byte, error) {
	if err := (jsonlimit.Limits{Bytes: MaxSize, Values: limits.Values}).Check(content); err != nil {
		return nil, err
	}
	var compact bytes.Buffer
	if err := json.Compact(&compact, bytes.TrimPrefix(content, []byte(byteOrderMark))); err != nil {
		return nil, err
	}
	if err := limits.Check(compact.Bytes()); err != nil {
		return nil, err
	}
	return bytes.Clone(compact.Bytes()), nil // The buffer is as large as the file was.
}

// decode is the reverse of [Encode].
func decode[T any](content []byte) (T, error) {
	var e envelope[T]
	err := json.Unmarshal(content, &e)
	return e.Data, err
}

// decodeStored decodes a file that a person or another version may have written.
func decodeStored[T any](content []byte, defaults T) (value T, err error) {
	// A newer format may have other limits.
	var version struct {
		Format int `json:"format"`
	}
	if json.Unmarshal(bytes.TrimPrefix(content, []byte(byteOrderMark)), &version) == nil && version.Format > format {
		return value, fmt.Errorf("%w: it has format %d, and this one reads up to %d", errNewer, version.Format, format)
	}
	if content, err = Compact(content); err != nil {
		return value, err
	}
	var e envelope[json.RawMessage]
	if err := json.Unmarshal(content, &e); err != nil {
		return value, err
	}
	if e.Format != format || e.Data == nil {
		return value, errors.New(`the file lacks "format" or "data"`)
	}
	if reflect.TypeFor[T]().Kind() == reflect.Struct {
		if e.Data, err = withDefaults(e.Data, defaults); err != nil {
			return value, err
		}
	}
	err = json.Unmarshal(e.Data, &value)
	return value, err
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

// faultOf classifies an error from decodeStored.
func faultOf(err error) Fault {
	switch {
	case err == nil:
		return ""
	case errors.Is(err, errNewer):
		return Newer
	}
	return Damaged
}

func readFile(fsys disk.FS, path string) ([]byte, error) {
	f, err := fsys.Open(path)
	if err != nil {
		return nil, err
	}
	content, err := io.ReadAll(io.LimitReader(f, MaxSize+1))
	if len(content) > MaxSize {
		err = errTooLarge
	}
	return content, errors.Join(err, f.Close())
}
