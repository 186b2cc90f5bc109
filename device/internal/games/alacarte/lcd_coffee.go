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
	for _, offer := range c.Snapshot().OffersNamed("coffee") {
		if seat := offer.Move.Int("player"); !seen[seat] {
			seen[seat] = true
			label := c.Say("coffee.item", "name", game.Name(c.player(seat).Name), "late", seat != c.view().Turn)
			items = append(items, panel.Item{Label: label, Choose: func() { c.openCoffee(seat) }})
		}
	}
	return items
}

func (c counter) openCoffee(seat int) {
	var items []panel.Item
	for _, offer := range c.offersTo(seat, "coffee") {
		item := c.OfferItem(offer)
		if offer.Move.Text("cup") == "season" {
			item.Choose = func() {
				_, shakers := c.shakerItems(offer, alacarte.Grains{})
				c.openMenu(c.Say("shake.which"), shakers...)
			}
		}
		items = append(items, item)
	}
	c.openMenu(c.Say("coffee.title"), items...)
}
