package table

import (
	"slices"

	"souschef/game"
)

// Field returns the field of that name, or a zero one.
func Field(fields []game.Field, name string) game.Field {
	for _, field := range fields {
		if field.Name == name {
			return field
		}
	}
	return game.Field{}
}

// WithoutField returns a copy of the fields without the one of that name.
func WithoutField(fields []game.Field, name string) []game.Field {
	return slices.DeleteFunc(slices.Clone(fields), func(f game.Field) bool { return f.Name == name })
}

// EditField returns a copy of the fields in which the one of that name, if there is one, is changed.
func EditField(fields []game.Field, name string, edit func(game.Field) game.Field) []game.Field {
	fields = slices.Clone(fields)
	for i, field := range fields {
		if field.Name == name {
			fields[i] = edit(field)
		}
	}
	return fields
}
