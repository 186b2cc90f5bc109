package alacarte

import (
	"slices"

	"souschef/device/internal/panel"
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
func (c counter) shakerItems(move game.Object, needs alacarte.Grains) (needed, others []panel.Item) {
	for spice, count := range needs.All {
		item := panel.Item{
			Label:  c.Say("shake.item", "spice", game.Term("shaker/"+spice)),
			Choose: func() { c.askFall(move, spice) },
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
func (c counter) askFall(move game.Object, spice string) {
	var items []panel.Item
	for _, fall := range usualFalls {
		grains := game.Object{}
		for i, kind := range []string{spice, salt} {
			if fall[i] > 0 {
				grains[kind] = fall[i]
			}
		}
		label := c.Say("shake.fall", "spice", game.Term("shaker/"+spice), "letter", game.Term(spice), "grains", fall[0], "salt", fall[1])
		items = append(items, panel.Item{Label: label, Choose: func() { c.pour(move, grains) }})
	}
	other := panel.Item{Label: c.Say("shake.rare"), Choose: func() { c.askGrains(move, spice) }}
	c.openMenu(c.Say("shake.what-fell"), slices.Insert(items, len(items)/2+1, other)...)
}

// askGrains asks for any shake of one shaker, from the offer's own fields.
func (c counter) askGrains(move game.Object, spice string) {
	for _, offer := range c.offersTo(move.Int("player"), move.Name()) {
		if offer.Move["cup"] == move["cup"] && offer.Move["rival"] == move["rival"] {
			offer.Fields = slices.Clone(offer.Fields)
			offer.Fields[0].Parts = slices.DeleteFunc(slices.Clone(offer.Fields[0].Parts), func(f game.Field) bool {
				return f.Name != spice && f.Name != salt
			})
			c.Make(offer)
			return
		}
	}
}
