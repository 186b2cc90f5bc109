package game

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Vocabulary maps the name of each move of a game to its fields.
type Vocabulary map[string][]Field

// everyGame names the moves that all games have, and that never reach their rules.
var everyGame = []string{Undo, Redo, Amend, Strike, Insert, Correct}

// Check refuses a move with an unknown name or field, a wrong type or a value
// out of range.
func (v Vocabulary) Check(move Object) error {
	c := checker{BadMove}
	name, named := move["move"].(string)
	fields, known := v[name]
	switch {
	case known:
		return c.object("", move, fields, "move")
	case named && slices.Contains(everyGame, name): // It is inside an edit, where only the game's own moves can be.
		return RefuseUnknown(BadMove, "move", name, slices.Sorted(maps.Keys(v)))
	case named:
		return RefuseUnknown(BadMove, "move", name, append(slices.Sorted(maps.Keys(v)), everyGame...))
	case move.Has("move"):
		return c.badValue("not-text", "move", move["move"], Field{})
	}
	return RefuseMissing(BadMove, "move", move)
}

// Check refuses a value that does not fit the field.
func (f Field) Check(value any) error { return checker{BadMove}.value(f.Name, value, f) }

// RefuseUnknown returns the refusal of a word that is not among the known ones. It suggests
// the nearest of them.
func RefuseUnknown(code, field, word string, known []string) *RefusalError {
	args := Object{"field": field, "value": truncate(word), "known": strings.Join(known, ", ")}
	if nearest, found := Nearest(word, known); found {
		args["nearest"] = nearest
	}
	return RefuseBecause(code, "unknown-value", args)
}

// RefuseMissing returns the refusal of an object that lacks a field. If one of the given
// fields looks like a misspelling of it, the refusal names that one.
func RefuseMissing(code, field string, given Object) *RefusalError {
	if misspelt, found := Nearest(field, slices.Sorted(maps.Keys(given))); found {
		return RefuseBecause(code, "unknown-field", Object{"field": truncate(misspelt), "nearest": field})
	}
	return RefuseBecause(code, "missing-field", Object{"field": field})
}

// checker validates values against fields. All its refusals have the same code.
type checker struct{ code string }

// object checks every field except tag, which is the field that names the move or the game.
func (c checker) object(prefix string, o Object, fields []Field, tag string) error {
	var unknown []string
	for name := range o {
		isTag := tag != "" && name == tag
		if !isTag && !slices.ContainsFunc(fields, func(f Field) bool { return f.Name == name }) {
			unknown = append(unknown, name)
		}
	}
	if len(unknown) > 0 {
		return c.unknownField(prefix, slices.Min(unknown), fields)
	}
	for _, f := range fields {
		value, given := o[f.Name]
		if !given && !f.Optional {
			return RefuseBecause(c.code, "missing-field", Object{"field": prefix + f.Name})
		}
		if given {
			if err := c.value(prefix+f.Name, value, f); err != nil {
				return err
			}
		}
	}
	return nil
}

// unknownField refuses a name that is not among the fields, and suggests the nearest.
func (c checker) unknownField(prefix, name string, fields []Field) error {
	known := make([]string, len(fields))
	for i, f := range fields {
		known[i] = f.Name
	}
	args := Object{"field": truncate(prefix + name), "known": strings.Join(known, ", ")}
	if nearest, found := Nearest(name, known); found {
		args["nearest"] = prefix + nearest
	}
	return RefuseBecause(c.code, "unknown-field", args)
}

func (c checker) value(path string, value any, f Field) error {
	switch f.Kind {
	case Number, Seconds:
		if n, ok := value.(int); !ok || n < f.Min || n > f.Max {
			return c.badValue("not-in-range", path, value, f)
		}
	case Flag:
		if _, ok := value.(bool); !ok {
			return c.badValue("not-flag", path, value, f)
		}
	case Text, Choice:
		return c.text(path, value, f)
	case Several:
		return c.list(path, value, f)
	case Group:
		group, ok := value.(Object)
		if !ok {
			return c.badValue("not-group", path, value, f)
		}
		return c.object(path+".", group, f.Parts, "")
	}
	return nil
}

func (c checker) text(path string, value any, f Field) error {
	word, ok := value.(string)
	switch {
	case !ok:
		return c.badValue("not-text", path, value, f)
	case f.Kind == Choice && !slices.Contains(f.Options, word):
		return RefuseUnknown(c.code, path, word, f.Options)
	case f.Kind == Text && utf8.RuneCountInString(word) > f.Max:
		return c.badValue("too-long", path, value, f)
	case f.Kind == Text && utf8.RuneCountInString(strings.TrimSpace(word)) < f.Min:
		return c.badValue("blank", path, value, f)
	}
	return nil
}

func (c checker) list(path string, value any, f Field) error {
	items, ok := value.([]any)
	if !ok || len(items) < f.Min || len(items) > f.Max {
		return c.badValue("not-list", path, value, f)
	}
	for i, item := range items {
		if err := c.value(path+"["+strconv.Itoa(i+1)+"]", item, f.Parts[0]); err != nil {
			return err
		}
		if f.Parts[0].Kind == Choice && slices.Contains(items[:i], item) {
			return c.badValue("twice", path, item, f)
		}
	}
	return nil
}

func (c checker) badValue(cause, path string, value any, f Field) error {
	written, err := json.Marshal(value)
	if err != nil {
		written = []byte("?")
	}
	return RefuseBecause(c.code, cause, Object{"field": path, "value": truncate(string(written)), "min": f.Min, "max": f.Max})
}

// truncate shortens a bad value, so that the message that quotes it stays short.
func truncate(s string) string {
	const maxRunes = 48
	if runes := []rune(s); len(runes) > maxRunes {
		return string(runes[:maxRunes]) + "..."
	}
	return s
}
