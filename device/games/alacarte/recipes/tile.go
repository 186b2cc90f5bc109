package recipes

import (
	"errors"
	"slices"

	"souschef/device/text/spreadsheet"
	"souschef/game"
	"souschef/game/alacarte"
)

// A tileReader reads one row, and collects all its faults.
type tileReader struct {
	header header
	row    row
	faults []fault
}

func readTile(h header, r row) (alacarte.Dish, []fault) {
	t := tileReader{header: h, row: r}
	if t.checkShape(); t.faults != nil {
		return alacarte.Dish{}, t.faults // The cells may be in the wrong columns.
	}
	field := alacarte.DishField()
	o := game.Object{
		name:   t.text(name, part(field, name)),
		colour: t.text(colour, part(field, colour)),
		points: t.number(points, part(field, points)),
		"heat": t.heat(part(field, "heat").Parts[0]),
	}
	spices := game.Object{}
	for _, spice := range part(field, "spices").Parts {
		spices[spice.Name] = t.number(spice.Name, spice)
	}
	if t.faults != nil {
		return alacarte.Dish{}, t.faults
	}
	tile, err := alacarte.ReadDish(o.With("spices", spices))
	if refusal, ok := errors.AsType[*game.RefusalError](err); ok {
		column := heatMin
		if h.has(heatRange) {
			column = heatRange
		}
		t.fail(column, refuse(refusal.Cause.Code, refusal.Cause.Args))
	}
	return tile, t.faults
}

// part returns the named part of a field. The limits of each cell come from the rules in this way.
func part(f game.Field, name string) game.Field {
	return f.Parts[slices.IndexFunc(f.Parts, func(p game.Field) bool { return p.Name == name })]
}

func (t *tileReader) fail(column string, err error) { t.failAt(t.header.at[column], err) }

func (t *tileReader) failAt(i int, err error) {
	t.faults = append(t.faults, fault{t.row.number, t.header.label(i), err})
}

func (t *tileReader) checkShape() {
	if t.row.unclosed > 0 {
		t.failAt(t.row.unclosed-1, refuse("unclosed-quote", nil))
		return
	}
	for i := len(t.header.cells); i < len(t.row.cells); i++ {
		if cell := t.row.cells[i]; commentMark().MatchString(cell) {
			return
		} else if cell != "" {
			t.failAt(i, refuse("stray-cell", game.Object{"value": excerpt(cell)}))
			return
		}
	}
}

func (t *tileReader) text(column string, f game.Field) string {
	cell := t.header.value(t.row, column)
	if column == colour {
		cell = normaliseColour(cell)
	}
	value := spreadsheet.Unescape(cell)
	if value == "" && !f.Optional {
		t.fail(column, refuse("empty-cell", nil))
	} else if refusal, ok := errors.AsType[*game.RefusalError](f.Check(value)); ok {
		code, blank := tooLarge, refusal.Cause.Code == "blank"
		if blank {
			code = badFile
		}
		t.fail(column, game.RefuseBecause(code, "bad-text", game.Object{"max": f.Max, "blank": blank}))
	}
	return value
}

func (t *tileReader) number(column string, f game.Field) int {
	cell := t.header.value(t.row, column)
	if f.Optional && (cell == "" || isNullWord(cell)) {
		return 0
	}
	n, ok := parseNumber(cell)
	switch {
	case cell == "":
		t.fail(column, refuse("empty-cell", nil))
	case !ok || n < f.Min || n > f.Max:
		t.fail(column, refuse("bad-number", game.Object{"value": excerpt(cell), "min": f.Min, "max": f.Max}))
	}
	return n
}

func (t *tileReader) heat(f game.Field) []any {
	if !t.header.has(heatRange) {
		return game.List(t.number(heatMin, f), t.number(heatMax, f))
	}
	cell := t.header.value(t.row, heatRange)
	low, high, ok := parseRange(cell)
	if !ok || max(low, high) > f.Max {
		t.fail(heatRange, refuse("bad-range", game.Object{"value": excerpt(cell), "min": f.Min, "max": f.Max}))
	}
	return game.List(low, high)
}
