package rush

import (
	"souschef/device/internal/panel"
	"souschef/device/internal/table"
	"souschef/game"
	"souschef/game/rush"
)

func (c *cleanup) askServed() {
	offer, _ := c.Snapshot().Offer("served")
	c.askHowMany(offer, func(s rush.Sheet) int { return s.Served }, func(orders int) {
		switch {
		case !c.view().Economy:
			c.enter(offer.Default().With("orders", orders))
		case orders > 1 && !c.Settings().Chosen(oneByOneSetting):
			c.askMethod(offer, orders)
		default:
			c.askRewards(offer, orders)
		}
	})
}

// askMethod asks whether to enter totals or each order. It does so only once:
// after that, the choice is in the settings.
func (c *cleanup) askMethod(offer game.Offer, orders int) {
	method := func(label string, oneByOne bool) panel.Item {
		return panel.Item{Label: c.Say(label), Choose: func() {
			c.Settings().Set(oneByOneSetting, oneByOne)
			c.askRewards(offer, orders)
		}}
	}
	menu := c.NewMenu(c.Say("cleanup.method"), panel.Fixed(method("cleanup.totals", false), method("cleanup.one-by-one", true)))
	menu.Cancel = c.askServed
	c.screen = menu
}

func (c *cleanup) askRewards(offer game.Offer, orders int) {
	if c.Settings().On(oneByOneSetting) {
		c.askOrder(offer, 1, orders)
		return
	}
	c.ask(panel.Form{
		Path: []string{"served"}, Args: game.Object{"count": orders},
		Given:  c.undone.total(offer).With("orders", orders),
		Fields: table.WithoutField(offer.Fields, "orders"), Cancel: c.askServed, Done: c.enter,
	})
}

// askOrder asks for the nth of so many orders, and leaves the sums to the box.
func (c *cleanup) askOrder(offer game.Offer, n, orders int) {
	c.ask(panel.Form{
		Path: []string{"order"}, Args: game.Object{"n": n, "count": orders}, Given: c.undone.first(offer),
		Fields: table.WithoutField(offer.Fields, "orders"),
		Done: func(move game.Object) {
			switch {
			case !c.Play(move):
			case n == orders:
				c.next()
			default:
				c.undone.dropFirst("served")
				c.askOrder(offer, n+1, orders)
			}
		},
		Cancel: func() {
			if n == 1 || c.lastMove().Name() != "served" {
				c.askServed()
			} else if c.undoLast() {
				c.askOrder(offer, n-1, orders)
			}
		},
	})
}
