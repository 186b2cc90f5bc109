package library

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"reflect"

	"souschef/device/internal/disk"
)

const (
	// format is the number of the file format that this package writes.
	format = 1

	maxSize       = 8 << 20
	byteOrderMark = "\uFEFF"
)

var (
	errNewer    = errors.New("the file is from a newer souschef")
	errTooLarge = fmt.Errorf("the document is larger than %d MiB", maxSize>>20)
)

// An envelope is a document's file.
type envelope[T any] struct {
	Format int `json:"format"`
	Data   T   `json:"data"`
}

// Encode gives the file from which [Read] gets value.
func Encode[T any](value T) ([]byte, error) {
	content, err := json.MarshalIndent(envelope[T]{Format: format, Data: value}, "", "  ")
	if err != nil {
		return nil, err
	}
	if len(content) >= maxSize {
		return nil, errTooLarge
	}
	return append(content, '\n'), nil
}

// decode is the reverse of [Encode].
func decode[T any](content []byte) (T, error) {
	var e envelope[T]
	err := json.Unmarshal(content, &e)
	return e.Data, err
}

// decodeStored decodes a file that a person or another version may have written.
func decodeStored[T any](content []byte, defaults T) (value T, err error) {
	var e envelope[json.RawMessage]
	if err := json.Unmarshal(bytes.TrimPrefix(content, []byte(byteOrderMark)), &e); err != nil {
		return value, err
	}
	switch {
	case e.Format > format:
		return value, fmt.Errorf("%w: it has format %d, and this one reads up to %d", errNewer, e.Format, format)
	case e.Format != format || e.Data == nil:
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

// faultOf classes an error from decodeStored.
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
	content, err := io.ReadAll(io.LimitReader(f, maxSize+1))
	if len(content) > maxSize {
		err = errTooLarge
	}
	return content, errors.Join(err, f.Close())
}
