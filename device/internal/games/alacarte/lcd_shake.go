package alacarte

import (
	"slices"

	"souschef/device/internal/panel"
	"souschef/device/internal/table"
	"souschef/game"
	"souschef/game/alacarte"
)

const salt = "salt"

// commonShakes are the grains of spice and of salt that a shake mostly gives. The
// menu wraps around, so the last is as few presses away as the second.
var commonShakes = [][2]int{{1, 0}, {2, 0}, {1, 1}, {2, 1}, {3, 0}, {1, 2}, {0, 2}, {0, 0}, {0, 1}}

// playGrains plays a shake or a seasoning with the grains that fell.
func (u ui) playGrains(move, grains game.Object) {
	u.Make(game.Offer{Move: move.With("grains", grains)})
}

// shakerItems has an item for each shaker: those that the dish needs, and the others.
func (u ui) shakerItems(offer game.Offer, needs alacarte.Grains) (needed, others []panel.Item) {
	for spice, count := range needs.All {
		item := panel.Item{
			Label:  u.Say("shake.item", "spice", game.Term("shaker/"+spice)),
			Choose: func() { u.askShake(offer, spice) },
		}
		if count > 0 {
			needed = append(needed, item)
		} else if spice != salt {
			others = append(others, item)
		}
	}
	return needed, others
}

// askShake lets four keys say in one choice what fell.
func (u ui) askShake(offer game.Offer, spice string) {
	var items []panel.Item
	for _, shake := range commonShakes {
		grains := game.Object{}
		for i, kind := range []string{spice, salt} {
			if shake[i] > 0 {
				grains[kind] = shake[i]
			}
		}
		label := u.Say("shake.fall", "spice", game.Term("shaker/"+spice), "letter", game.Term(spice), "grains", shake[0], "salt", shake[1])
		items = append(items, panel.Item{Label: label, Choose: func() { u.playGrains(offer.Move, grains) }})
	}
	other := panel.Item{Label: u.Say("shake.rare"), Choose: func() { u.askGrains(offer, spice) }}
	u.openMenu(u.Say("shake.what-fell"), slices.Insert(items, len(items)/2+1, other)...)
}

// askGrains asks for any shake of one shaker, from the offer's own fields.
func (u ui) askGrains(offer game.Offer, spice string) {
	offer.Fields = table.EditField(offer.Fields, "grains", func(grains game.Field) game.Field {
		grains.Parts = []game.Field{table.Field(grains.Parts, spice), table.Field(grains.Parts, salt)}
		return grains
	})
	u.Make(offer)
}
