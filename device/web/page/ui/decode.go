package ui

import (
	"cmp"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"souschef/device/table"
	"souschef/game"
)

// An input's name is one of these prefixes, then the dotted path of its field.
const (
	numberPrefix  = "n."
	numbersPrefix = "N."
	secondsPrefix = "s."
	FlagPrefix    = "b."
	TextPrefix    = "t."
	textsPrefix   = "T."
	ticksPrefix   = "C."
	// objectPrefix is for JSON, from a button that stands for a whole group.
	objectPrefix = "o."
)

// deepestField is a depth of nesting that no form exceeds.
const deepestField = 4

// Decode returns a form as the object that it describes. It validates nothing: what
// is not of its type is passed on as text, for the rules to refuse by name.
func Decode(form url.Values) (game.Object, error) {
	object, err := table.Parse([]byte(cmp.Or(form.Get("settled"), "{}")), game.BadMove)
	if err != nil {
		return nil, err
	}
	for _, name := range slices.Sorted(maps.Keys(form)) {
		if len(name) > len(TextPrefix) {
			if value := decodeValue(name[:len(TextPrefix)], form[name]); value != nil {
				object = withPath(object, strings.SplitN(name[len(TextPrefix):], ".", deepestField), value)
			}
		}
	}
	return object, nil
}

// HasInput reports whether a form has the input of a top-level field, even one that was left empty.
func HasInput(form url.Values, field string) bool {
	for name := range form {
		if _, path, _ := strings.Cut(name, "."); path == field {
			return true
		}
	}
	return false
}

// decodeValue returns nil for an input that was left empty. Where one value is
// wanted the last that is not blank counts, so a button or a checkbox overrides
// what stands before it.
func decodeValue(prefix string, values []string) any {
	var last string
	for _, value := range values {
		last = cmp.Or(strings.TrimSpace(value), last)
	}
	switch {
	case prefix == textsPrefix:
		return game.List(values...)
	case prefix == ticksPrefix:
		return game.List(slices.DeleteFunc(values, func(v string) bool { return v == "" })...)
	case prefix == numbersPrefix:
		numbers := []any{}
		for field := range strings.FieldsFuncSeq(width.Fold.String(strings.Join(values, " ")), separatesNumbers) {
			if numbers = append(numbers, number(field)); len(numbers) > maxInputs {
				break // No list may be this long, so the rules will refuse it.
			}
		}
		return numbers
	case last == "":
		return nil
	case prefix == numberPrefix:
		return number(last)
	case prefix == secondsPrefix:
		return seconds(last)
	case prefix == FlagPrefix:
		return last == "true"
	case prefix == objectPrefix:
		if object, err := table.Parse([]byte(last), game.BadMove); err == nil {
			return object
		}
		return last
	case prefix == TextPrefix:
		return last
	}
	return nil
}

func separatesNumbers(r rune) bool { return strings.ContainsRune(" ,;、", r) }

func number(typed string) any {
	if n, err := strconv.ParseInt(width.Fold.String(typed), 10, 32); err == nil {
		return int(n)
	}
	return typed
}

// seconds reads "4:30", or a number of seconds.
func seconds(typed string) any {
	before, after, isTime := strings.Cut(width.Fold.String(typed), ":")
	if !isTime {
		return number(typed)
	}
	minutes, minutesErr := strconv.ParseUint(before, 10, 16)
	rest, restErr := strconv.ParseUint(after, 10, 8)
	if minutesErr != nil || restErr != nil || rest >= 60 {
		return typed
	}
	return int(minutes*60 + rest)
}

func withPath(o game.Object, path []string, value any) game.Object {
	if len(path) > 1 {
		value = withPath(o.Group(path[0]), path[1:], value)
	}
	return o.With(path[0], value)
}
