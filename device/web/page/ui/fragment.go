package ui

import (
	"html/template"
	"reflect"
	"strings"

	"souschef/device/text"
)

// Fragment is a piece of a pushed view that is drawn, and sent to a phone, only when
// its input has changed. A template places it with {{draw .Fragment}}, which writes
// nothing for the zero Fragment. Where the model is cheap to make,
// {{fragment "template" .Model}} does the same. drawEach and fragmentEach take lists,
// and are quicker than a range.
type Fragment struct {
	Template string
	Input    any
	// model is nil if the input is the model.
	model func(*Scene, any) any
}

// FragmentOf returns a fragment whose model is made only if it must be drawn. Its
// scene has words but no snapshot, since all that it shows must come from its input.
// A template must always be used with the same function, which is not in the cache key.
func FragmentOf[T, M any](template string, input T, model func(*Scene, T) M) Fragment {
	return Fragment{template, input, func(scene *Scene, input any) any { return model(scene, input.(T)) }}
}

type fragmentKey struct {
	words    text.Printer
	template string
	input    uint64
}

// place returns a fragment's HTML or, within a pushed view, its placeholder.
func (t *templateSet) place(f Fragment) (template.HTML, error) {
	switch {
	case f.Template == "":
		return "", nil
	case t.inner == nil:
		return t.execute(f.Template, t.modelOf(f))
	}
	key := fragmentKey{t.words, f.Template, fingerprint(f.Input)}
	drawn := t.cache.get(key)
	if drawn == nil {
		var err error
		if drawn, err = t.executeInFragments(f.Template, t.modelOf(f)); err != nil {
			return "", err
		}
		t.cache.put(key, drawn)
	}
	*t.inner = append(*t.inner, drawn)
	return template.HTML(drawn.placeholder()), nil
}

func (t *templateSet) placeAll(all []Fragment) (template.HTML, error) {
	var placed strings.Builder
	for _, f := range all {
		html, err := t.place(f)
		if err != nil {
			return "", err
		}
		placed.WriteString(string(html))
	}
	return template.HTML(placed.String()), nil
}

func (t *templateSet) placeEach(name string, models reflect.Value) (template.HTML, error) {
	all := make([]Fragment, models.Len())
	for i := range all {
		all[i] = Fragment{Template: name, Input: models.Index(i).Interface()}
	}
	return t.placeAll(all)
}

func (t *templateSet) modelOf(f Fragment) any {
	if f.model == nil {
		return f.Input
	}
	return f.model(&Scene{Words: t.words}, f.Input)
}

func (t *templateSet) executeInFragments(name string, model any) (*rendered, error) {
	var inner []*rendered
	outer := t.inner
	t.inner = &inner
	defer func() { t.inner = outer }()
	html, err := t.execute(name, model)
	return newRendered(string(html), inner), err
}
