package game

import "maps"

// Object is a set-up or a move, in the shape of its JSON. Its values are int, bool,
// string, []any and Object. It must not be changed once it has been passed on.
//
// The getters return the zero value for a field that is missing or of another type.
type Object map[string]any

// Move returns a move that has only its name.
func Move(name string) Object { return Object{"move": name} }

// List converts items to the type that a list field has.
func List[T any](items ...T) []any {
	list := make([]any, len(items))
	for i, item := range items {
		list[i] = item
	}
	return list
}

// Items returns those items of a list field that have the type asked for.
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

// Name returns the name of a move.
func (o Object) Name() string { return o.Text("move") }

// Has reports whether a field was given.
func (o Object) Has(field string) bool {
	_, has := o[field]
	return has
}

// Int returns a number field.
func (o Object) Int(field string) int { return o.IntOr(field, 0) }

// IntOr returns a number field, or the fallback if it was left out.
func (o Object) IntOr(field string, fallback int) int {
	if n, ok := o[field].(int); ok {
		return n
	}
	return fallback
}

// Bool returns a flag field.
func (o Object) Bool(field string) bool {
	b, _ := o[field].(bool)
	return b
}

// Text returns a text or choice field.
func (o Object) Text(field string) string {
	s, _ := o[field].(string)
	return s
}

// Group returns a field that has fields of its own.
func (o Object) Group(field string) Object {
	group, _ := o[field].(Object)
	return group
}

// With returns a copy with one field set, or removed if the value is nil.
func (o Object) With(field string, value any) Object {
	changed := make(Object, len(o)+1)
	maps.Copy(changed, o)
	changed[field] = value
	if value == nil {
		delete(changed, field)
	}
	return changed
}
