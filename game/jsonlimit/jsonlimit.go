// Package jsonlimit bounds JSON before it is decoded. A limit on length is not enough:
// the three bytes of "{}," can become hundreds in memory.
package jsonlimit

import "fmt"

// MaxDepth is how many lists and objects may be nested, in any JSON that is read.
const MaxDepth = 16

// Limits are the most that one JSON text may have.
type Limits struct {
	Bytes int
	// Values counts every list, object, string, number, boolean and null, at any depth.
	Values int
}

// These are the limits on a move or a set-up, wherever it comes from.
const (
	MoveBytes  = 64 << 10
	MoveValues = 1000
)

// A Unit is what a limit counts.
type Unit string

// The units, as an error names them.
const (
	Levels  Unit = "levels of nesting"
	Bytes   Unit = "bytes"
	Values  Unit = "values"
	Entries Unit = "entries in a list"
)

// Error is a limit that was exceeded.
type Error struct {
	Max  int
	Unit Unit
}

func (e *Error) Error() string { return fmt.Sprintf("the JSON has more than %d %s", e.Max, e.Unit) }

// Check returns an [*Error] if data exceeds a limit or [MaxDepth]. Whether it is
// valid JSON is left to the decoder.
func (l Limits) Check(data []byte) error {
	if len(data) > l.Bytes {
		return &Error{l.Bytes, Bytes}
	}
	switch depth, values := Measure(data); {
	case depth > MaxDepth:
		return &Error{MaxDepth, Levels}
	case values > l.Values:
		return &Error{l.Values, Values}
	}
	return nil
}

// Measure returns the depth of data and the number of its values, in one pass
// that allocates nothing.
func Measure(data []byte) (depth, values int) {
	level, expectValue := 0, true
	for i := 0; i < len(data); i++ {
		c := data[i]
		if c <= ' ' {
			continue
		}
		// An object's member is counted at its name.
		if expectValue && c != ']' && c != '}' {
			values++
		}
		expectValue = c == ',' || c == '[' || c == '{'
		switch c {
		case '[', '{':
			level++
			depth = max(depth, level)
		case ']', '}':
			level--
		case '"':
			i = endOfString(data, i)
		}
	}
	return depth, values
}

// endOfString returns the index of the quote that closes the string which starts at i.
func endOfString(data []byte, i int) int {
	for i++; i < len(data) && data[i] != '"'; i++ {
		if data[i] == '\\' {
			i++
		}
	}
	return i
}
