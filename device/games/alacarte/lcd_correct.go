package alacarte

import (
	"souschef/device/panel"
	"souschef/game"
)

// correct asks whose value is wrong, and then which.
func (u ui) correct(fixes []game.Offer) {
	var players []panel.Item
	for _, fix := range fixes {
		var values []panel.Item
		for _, one := range corrections(u.Words(), fix) {
			values = append(values, panel.Item{Label: one.label, Choose: func() { u.Make(one.offer) }})
		}
		players = append(players, panel.Item{Label: u.Words().Offer(fix), Choose: func() { u.openMenu(u.Say("correct.what"), u.Say("help.correct"), values...) }})
	}
	u.openMenu(u.Say("correct.who"), u.Say("help.correct"), players...)
}
