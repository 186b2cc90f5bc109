package alacarte

import (
	"souschef/device/internal/panel"
	"souschef/game"
)

// correct asks whose things are wrong and which, so that a correction is one number.
func (c counter) correct(fixes []game.Offer) {
	players := c.OfferItems(fixes)
	for i, fix := range fixes {
		var fields []panel.Item
		for _, field := range fix.Fields {
			one := game.Offer{Move: fix.Move, Fields: []game.Field{field}}
			fields = append(fields, panel.Item{Label: c.Words().Label("fix", field.Name), Choose: func() { c.Make(one) }})
		}
		players[i].Choose = func() { c.openMenu(c.Say("correct.what"), fields...) }
	}
	c.openMenu(c.Say("correct.who"), players...)
}
