package alacarte

import (
	"souschef/device/internal/panel"
	"souschef/device/internal/table"
	"souschef/device/internal/text"
)

// scoring is the status screen of a game that keeps only the score. An optional
// key names a seat.
type scoring struct {
	counter
	*panel.Carousel
}

func (c counter) scoreScreen() panel.Screen {
	return scoring{c, c.NewCarousel(func() []panel.Card {
		return []panel.Card{{Page: c.scorePage, OK: func() { c.Open(c.whoScored()) }}}
	})}
}

func (s scoring) Press(key panel.Key) {
	if _, optional := key.Position(); optional {
		s.whoScored().Press(key)
		return
	}
	s.Carousel.Press(key)
}

func (c counter) whoScored() *panel.Menu {
	var items []panel.Item
	for i, p := range c.view().Players {
		name := text.Plain(p.Name)
		items = append(items, panel.Item{Label: name, Choose: func() { c.openMenu(name, c.scoreItems(i+1)...) }})
	}
	return c.NewMenu(c.Say("score.who"), panel.Fixed(items...))
}

func (c counter) scoreItems(seat int) []panel.Item {
	var items []panel.Item
	for _, offer := range c.offersTo(seat, "score", "coffee", "no-dish") {
		offer.Fields = table.EditField(offer.Fields, "colour", c.withOwnColours)
		item := c.OfferItem(offer)
		if offer.Move.Name() == "no-dish" {
			item.Choose = c.endingGame(offer)
		}
		items = append(items, item)
	}
	return items
}
