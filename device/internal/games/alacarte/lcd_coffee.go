package alacarte

import (
	"souschef/device/internal/panel"
	"souschef/game"
	"souschef/game/alacarte"
)

// coffeeItems has one for the player whose turn it is, and one for the player
// who has just spent their last spoon, if each may take it.
func (u ui) coffeeItems() []panel.Item {
	var items []panel.Item
	seen := map[int]bool{}
	for _, offer := range u.Snapshot().OffersNamed("coffee") {
		if seat := offer.Move.Int("player"); !seen[seat] {
			seen[seat] = true
			label := u.Say("coffee.item", "name", game.Name(u.player(seat).Name), "late", seat != u.view().Turn)
			items = append(items, panel.Item{Label: label, Choose: func() { u.openCoffee(seat) }})
		}
	}
	return items
}

func (u ui) openCoffee(seat int) {
	var items []panel.Item
	for _, offer := range u.offersTo(seat, "coffee") {
		item := u.OfferItem(offer)
		if offer.Move.Text("cup") == "season" {
			item.Choose = func() {
				_, shakers := u.shakerItems(offer, alacarte.Grains{})
				u.openMenu(u.Say("shake.which"), shakers...)
			}
		}
		items = append(items, item)
	}
	u.openMenu(u.Say("coffee.title"), items...)
}
