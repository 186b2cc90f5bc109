package alacarte

import (
	"souschef/device/panel/ui"
	"souschef/game"
)

// correct asks whose value is wrong, and then which.
func (u gameUI) correct(fixes []game.Offer) {
	var players []ui.Item
	for _, fix := range fixes {
		var values []ui.Item
		for _, one := range corrections(u.Words(), fix) {
			values = append(values, ui.Item{Label: one.label, Choose: func() { u.Make(one.offer) }})
		}
		players = append(players, ui.Item{Label: u.Words().Offer(fix), Choose: func() { u.openMenu(u.Say("correct.what"), u.Say("help.correct"), values...) }})
	}
	u.openMenu(u.Say("correct.who"), u.Say("help.correct"), players...)
}
