package alacarte

import (
	"souschef/device/panel"
	"souschef/device/table"
	"souschef/hw"
)

// scoring is the status screen of a game that keeps only the score. An optional
// key names a seat.
type scoring struct {
	ui
	*panel.Carousel
}

func (u ui) scoreScreen() panel.Screen {
	return scoring{u, u.NewCarousel(func() []panel.Card {
		return []panel.Card{{Page: u.scorePage, About: "help.score-only", OK: func() { u.Open(u.whoScored()) }}}
	})}
}

func (s scoring) Press(key hw.Key) {
	if _, optional := key.Position(); optional {
		s.whoScored().Press(key)
		return
	}
	s.Carousel.Press(key)
}

func (u ui) whoScored() *panel.Menu {
	var items []panel.Item
	for i, p := range u.view().Players {
		name := u.Words().FullName(p.Name)
		items = append(items, panel.Item{Label: name, Choose: func() { u.openMenu(name, u.Say("help.scored"), u.scoreItems(i+1)...) }})
	}
	return u.newMenu(u.Say("score.who"), u.Say("help.scored"), items...)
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

func (u ui) endingScreen() panel.Screen {
	if !u.takesSameRoll() {
		return u.Ending(u.verdict)
	}
	return u.Ending(u.verdict, panel.Card{Page: u.Saying("same-roll.ask"), OK: u.askSameRoll, About: "help.same-roll"})
}

// takesSameRoll reports whether the roll that ended the game may have finished more dishes.
func (u ui) takesSameRoll() bool {
	offer, _ := u.Snapshot().Offer("score")
	return offer.Move.Bool("same_roll")
}

func (u ui) askSameRoll() {
	var items []panel.Item
	for _, offer := range u.Snapshot().OffersNamed("score") {
		offer.Fields = table.EditField(offer.Fields, "colour", u.withOwnColours)
		items = append(items, panel.Item{Label: u.Words().FullName(u.player(offer.Move.Int("player")).Name), Choose: func() { u.Make(offer) }})
	}
	u.openMenu(u.Say("score.who"), u.Say("help.same-roll"), items...)
}
