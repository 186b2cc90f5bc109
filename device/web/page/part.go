package page

import (
	"html/template"
	"reflect"
	"strings"

	"souschef/device/text"
	"souschef/device/web/page/parts"
)

// Part is a piece of a pushed view that is drawn, and sent to a phone, only when what
// it is drawn from has changed. A template places it by {{draw .Part}}, which gives
// nothing for the zero Part. Where the model costs nothing to make,
// {{part "template" .Model}} does the same. drawEach and partEach take lists, and are
// quicker than a range.
type Part struct {
	Template string
	Input    any
	// model is nil if the input is the model.
	model func(*Scene, any) any
}

// PartOf gives a part whose model is made only if it must be drawn. Its scene has
// words but no snapshot, since all that it shows must come from its input. One
// template always takes the same function.
func PartOf[T, M any](template string, input T, model func(*Scene, T) M) Part {
	return Part{template, input, func(scene *Scene, input any) any { return model(scene, input.(T)) }}
}

type partKey struct {
	words    text.Printer
	template string
	input    uint64
}

// place gives a part's HTML or, within a pushed view, its mark.
func (t *templateSet) place(p Part) (template.HTML, error) {
	switch {
	case p.Template == "":
		return "", nil
	case t.inner == nil:
		return t.execute(p.Template, t.modelOf(p))
	}
	key := partKey{t.words, p.Template, parts.Fingerprint(p.Input)}
	part := t.parts.Get(key)
	if part == nil {
		var err error
		if part, err = t.executeInParts(p.Template, t.modelOf(p)); err != nil {
			return "", err
		}
		t.parts.Put(key, part)
	}
	*t.inner = append(*t.inner, part)
	return template.HTML(part.Mark()), nil
}

func (t *templateSet) placeAll(all []Part) (template.HTML, error) {
	var placed strings.Builder
	for _, p := range all {
		html, err := t.place(p)
		if err != nil {
			return "", err
		}
		placed.WriteString(string(html))
	}
	return template.HTML(placed.String()), nil
}

func (t *templateSet) placeEach(name string, models reflect.Value) (template.HTML, error) {
	all := make([]Part, models.Len())
	for i := range all {
		all[i] = Part{Template: name, Input: models.Index(i).Interface()}
	}
	return t.placeAll(all)
}

func (t *templateSet) modelOf(p Part) any {
	if p.model == nil {
		return p.Input
	}
	return p.model(&Scene{Words: t.words}, p.Input)
}

func (t *templateSet) executeInParts(name string, model any) (*parts.Part, error) {
	var inner []*parts.Part
	outer := t.inner
	t.inner = &inner
	defer func() { t.inner = outer }()
	html, err := t.execute(name, model)
	return parts.New(string(html), inner), err
}
