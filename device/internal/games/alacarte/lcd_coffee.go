package alacarte

import (
	"souschef/device/internal/panel"
	"souschef/game"
	"souschef/game/alacarte"
)

// coffeeItems has one for the player whose turn it is, and one for the player
// who has just spent their last spoon, if each may take it.
func (c counter) coffeeItems() []panel.Item {
	var items []panel.Item
	seen := map[int]bool{}
	for _, offer := range c.offers("coffee") {
		if seat := offer.Move.Int("player"); !seen[seat] {
			seen[seat] = true
			label := c.Say("coffee.item", "name", game.Name(c.player(seat).Name), "late", seat != c.view().Turn)
			items = append(items, panel.Item{Label: label, Choose: func() { c.openCoffee(seat) }})
		}
	}
	return items
}

func (c counter) openCoffee(seat int) {
	offers := c.offersTo(seat, "coffee")
	items := c.OfferItems(offers)
	for i, offer := range offers {
		if offer.Move.Text("cup") == "season" {
			items[i].Choose = func() {
				_, shakers := c.shakerItems(offer.Move, alacarte.Grains{})
				c.openMenu(c.Say("shake.which"), shakers...)
			}
		}
	}
	c.openMenu(c.Say("coffee.title"), items...)
}
