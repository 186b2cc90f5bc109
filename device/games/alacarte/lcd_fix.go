package alacarte

import (
	"souschef/device/panel/ui"
	"souschef/game"
	"souschef/game/alacarte"
)

// openFixMenu asks which player has a wrong value, and then which value it is.
func (u gameUI) openFixMenu(fixes []game.Offer) {
	var players []ui.Item
	for _, fix := range fixes {
		var values []ui.Item
		for _, field := range splitFix(u.Words(), fix) {
			item := ui.Item{Label: field.label, Choose: func() { u.PlayOffer(field.offer) }}
			if field.ofTile {
				item.Choose = func() { u.correctTileInPan(fix.Move.Int("player")) }
			}
			values = append(values, item)
		}
		players = append(players, ui.Item{Label: u.Words().Offer(fix), Choose: func() { u.openMenu(u.Say("correct.what"), u.Say("help.correct"), values...) }})
	}
	u.openMenu(u.Say("correct.who"), u.Say("help.correct"), players...)
}

func (u gameUI) correctTileInPan(seat int) {
	entry, err := entryOfPan(u.Snapshot(), seat)
	if err != nil {
		u.Refuse(u.Words().Error(err))
		return
	}
	u.newTileForm(alacarte.DishField(), new(*u.player(seat).Dish), func(d alacarte.Dish) error {
		u.Amend(entry, entry.Move.With("dish", d.Object()))
		return nil
	}).open()
}
