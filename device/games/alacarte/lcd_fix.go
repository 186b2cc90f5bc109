package alacarte

import (
	"souschef/device/panel/ui"
	"souschef/game"
)

// openFixMenu asks which player has a wrong value, and then which value it is.
func (u gameUI) openFixMenu(fixes []game.Offer) {
	var players []ui.Item
	for _, fix := range fixes {
		var values []ui.Item
		for _, field := range splitFix(u.Words(), fix) {
			values = append(values, ui.Item{Label: field.label, Choose: func() { u.PlayOffer(field.offer) }})
		}
		players = append(players, ui.Item{Label: u.Words().Offer(fix), Choose: func() { u.openMenu(u.Say("correct.what"), u.Say("help.correct"), values...) }})
	}
	u.openMenu(u.Say("correct.who"), u.Say("help.correct"), players...)
}
