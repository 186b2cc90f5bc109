package alacarte

import (
	"slices"

	"souschef/device/panel/ui"
	"souschef/game"
)

// coffeeItems returns an item for each player who may take coffee: the one whose turn it is, and
// the one who has just spent their last spoon.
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

// openCoffee lists a player's cups. If it is that player's turn, the list ends with the coffee that
// the previous player may still take.
func (u gameUI) openCoffee(seat int) {
	var items []ui.Item
	for _, offer := range u.offersTo(seat, "coffee") {
		item := u.OfferItem(offer)
		if offer.Move.Text("cup") == "season" {
			item.Choose = func() { u.Open(u.firstGrainMenu(offer.Move)) }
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
