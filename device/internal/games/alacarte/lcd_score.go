package alacarte

import (
	"souschef/device/internal/panel"
	"souschef/device/internal/table"
	"souschef/device/internal/text"
)

// scoring is the status screen of a game that keeps only the score. An optional
// key names a seat.
type scoring struct {
	ui
	*panel.Carousel
}

func (u ui) scoreScreen() panel.Screen {
	return scoring{u, u.NewCarousel(func() []panel.Card {
		return []panel.Card{{Page: u.scorePage, OK: func() { u.Open(u.whoScored()) }}}
	})}
}

func (s scoring) Press(key panel.Key) {
	if _, optional := key.Position(); optional {
		s.whoScored().Press(key)
		return
	}
	s.Carousel.Press(key)
}

func (u ui) whoScored() *panel.Menu {
	var items []panel.Item
	for i, p := range u.view().Players {
		name := text.Plain(p.Name)
		items = append(items, panel.Item{Label: name, Choose: func() { u.openMenu(name, u.scoreItems(i+1)...) }})
	}
	return u.NewMenu(u.Say("score.who"), panel.Fixed(items...))
}

func (u ui) scoreItems(seat int) []panel.Item {
	var items []panel.Item
	for _, offer := range u.offersTo(seat, "score", "coffee", "no-dish") {
		offer.Fields = table.EditField(offer.Fields, "colour", u.withOwnColours)
		item := u.OfferItem(offer)
		if offer.Move.Name() == "no-dish" {
			item.Choose = u.confirmEnd(offer)
		}
		items = append(items, item)
	}
	return items
}
