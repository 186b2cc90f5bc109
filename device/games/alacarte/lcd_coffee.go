package alacarte

import (
	"slices"

	"souschef/device/panel/ui"
	"souschef/game"
)

// coffeeItems has one for the player whose turn it is, and one for the player
// who has just spent their last spoon, if each may take it.
func (u gameUI) coffeeItems() []ui.Item {
	var items []ui.Item
	for _, seat := range u.coffeeSeats() {
		items = append(items, u.coffeeItem(seat))
	}
	return items
}

func (u gameUI) coffeeSeats() []int {
	var seats []int
	for _, offer := range u.Snapshot().OffersNamed("coffee") {
		seats = append(seats, offer.Move.Int("player"))
	}
	return slices.Compact(seats)
}

func (u gameUI) coffeeItem(seat int) ui.Item {
	label := u.Say("page.coffee")
	if seat != u.view().Turn {
		label = u.Say("coffee.late", "name", game.Name(u.player(seat).Name))
	}
	return ui.Item{Label: label, Choose: func() { u.openCoffee(seat) }}
}

// openCoffee lists a player's cups. For the player whose turn it is, it ends with
// the coffee that the one before may still take.
func (u gameUI) openCoffee(seat int) {
	var items []ui.Item
	for _, offer := range u.offersTo(seat, "coffee") {
		item := u.OfferItem(offer)
		if offer.Move.Text("cup") == "season" {
			item.Choose = func() { u.Open(u.whatFell(offer.Move)) }
		}
		items = append(items, item)
	}
	for _, other := range u.coffeeSeats() {
		if other != seat && seat == u.view().Turn {
			items = append(items, u.coffeeItem(other))
		}
	}
	if _, _, err := u.Snapshot().State.Apply(game.Move("coffee").With("player", seat).With("cup", "point")); err != nil && len(items) == 0 {
		u.Refuse(u.Words().Error(err))
		return
	}
	u.openMenu(u.Say("coffee.title", "name", game.Name(u.player(seat).Name)), u.Say("help.cups-list"), items...)
}
