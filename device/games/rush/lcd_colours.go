package rush

import (
	"slices"
	"strconv"

	"souschef/device/panel/ui"
	"souschef/device/table"
	"souschef/game"
	"souschef/game/rush"
)

func coloursKnown(v rush.View) bool {
	return slices.ContainsFunc(v.Glasses, func(g rush.Glass) bool { return g.Colour != "" })
}

// askColours asks for each player's colour, for this game and for later ones.
func (u gameUI) askColours() {
	rules, setup := rush.Rules{}, u.Snapshot().Setup
	field := table.Field(rules.Form(setup), "colours")
	names := game.Object{}
	for i, name := range u.view().Players {
		names["seat"+strconv.Itoa(i+1)] = game.Name(name)
	}
	u.Open(u.NewForm(ui.Form{
		Path: []string{"glass-colour"}, Args: names, Given: setup.Group(field.Name), Fields: field.Parts,
		Done: func(colours game.Object) {
			u.CloseAll()
			if len(colours) > 0 || setup.Has(field.Name) {
				u.Settings().Remember(rules, field, colours)
				u.AmendSetup(field.Name, colours)
			}
		},
	}))
}

// glassNames describes some glasses, with one row for each owner.
func (u gameUI) glassNames(v rush.View, glasses []string) []string {
	var rows []string
	for _, group := range v.Describe(glasses...) {
		rows = append(rows, u.Words().Notice(group))
	}
	return rows
}
