package alacarte

import (
	"souschef/device/internal/panel"
	"souschef/game"
)

// correct asks whose value is wrong, and then which.
func (c counter) correct(fixes []game.Offer) {
	var players []panel.Item
	for _, fix := range fixes {
		var values []panel.Item
		for _, one := range corrections(c.Words(), fix) {
			values = append(values, panel.Item{Label: one.label, Choose: func() { c.Make(one.offer) }})
		}
		players = append(players, panel.Item{Label: c.Words().Offer(fix), Choose: func() { c.openMenu(c.Say("correct.what"), values...) }})
	}
	c.openMenu(c.Say("correct.who"), players...)
}
