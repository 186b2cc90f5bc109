package alacarte

import (
	"slices"

	"souschef/device/internal/panel"
	"souschef/device/internal/table"
	"souschef/game"
	"souschef/game/alacarte"
)

const salt = "salt"

// usualFalls are what a shaker mostly gives, as spice and salt. They form a ring,
// so the last is as near as the second.
var usualFalls = [][2]int{{1, 0}, {2, 0}, {1, 1}, {2, 1}, {3, 0}, {1, 2}, {0, 2}, {0, 0}, {0, 1}}

// pour makes a shake, or a seasoning.
func (c counter) pour(move, grains game.Object) {
	c.Make(game.Offer{Move: move.With("grains", grains)})
}

// shakerItems has an item for each shaker: those that the dish needs, and the others.
func (c counter) shakerItems(offer game.Offer, needs alacarte.Grains) (needed, others []panel.Item) {
	for spice, count := range needs.All {
		item := panel.Item{
			Label:  c.Say("shake.item", "spice", game.Term("shaker/"+spice)),
			Choose: func() { c.askFall(offer, spice) },
		}
		if count > 0 {
			needed = append(needed, item)
		} else if spice != salt {
			others = append(others, item)
		}
	}
	return needed, others
}

// askFall lets four keys say in one choice what fell.
func (c counter) askFall(offer game.Offer, spice string) {
	var items []panel.Item
	for _, fall := range usualFalls {
		grains := game.Object{}
		for i, kind := range []string{spice, salt} {
			if fall[i] > 0 {
				grains[kind] = fall[i]
			}
		}
		label := c.Say("shake.fall", "spice", game.Term("shaker/"+spice), "letter", game.Term(spice), "grains", fall[0], "salt", fall[1])
		items = append(items, panel.Item{Label: label, Choose: func() { c.pour(offer.Move, grains) }})
	}
	other := panel.Item{Label: c.Say("shake.rare"), Choose: func() { c.askGrains(offer, spice) }}
	c.openMenu(c.Say("shake.what-fell"), slices.Insert(items, len(items)/2+1, other)...)
}

// askGrains asks for any shake of one shaker, from the offer's own fields.
func (c counter) askGrains(offer game.Offer, spice string) {
	offer.Fields = table.EditField(offer.Fields, "grains", func(grains game.Field) game.Field {
		grains.Parts = []game.Field{table.Field(grains.Parts, spice), table.Field(grains.Parts, salt)}
		return grains
	})
	c.Make(offer)
}
