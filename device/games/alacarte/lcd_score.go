package alacarte

import (
	"souschef/device/panel/ui"
	"souschef/device/table"
	"souschef/hw"
)

// scoreOnlyScreen is the status screen of a game that keeps only the score. An optional key chooses
// the seat that scored.
type scoreOnlyScreen struct {
	gameUI
	*ui.Carousel
}

func (u gameUI) newScoreOnlyScreen() ui.Screen {
	return scoreOnlyScreen{u, u.NewCarousel(func() []ui.Card {
		return []ui.Card{{Page: u.scorePage, About: "help.score-only", OK: func() { u.Open(u.scorerMenu()) }}}
	})}
}

func (s scoreOnlyScreen) Press(key hw.Key) {
	if _, optional := key.Position(); optional {
		s.scorerMenu().Press(key)
		return
	}
	s.Carousel.Press(key)
}

func (u gameUI) scorerMenu() *ui.Menu {
	var items []ui.Item
	for i, p := range u.view().Players {
		name := u.Words().FullName(p.Name)
		items = append(items, ui.Item{Label: name, Choose: func() { u.openMenu(name, u.Say("help.scored"), u.scoreItems(i+1)...) }})
	}
	return u.newMenu(u.Say("score.who"), u.Say("help.scored"), items...)
}

func (u gameUI) scoreItems(seat int) []ui.Item {
	var items []ui.Item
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

func (u gameUI) resultScreen() ui.Screen {
	if !u.acceptsSameRoll() {
		return u.GameOverScreen(u.verdict)
	}
	return u.GameOverScreen(u.verdict, ui.Card{Page: u.Saying("same-roll.ask"), OK: u.askSameRoll, About: "help.same-roll"})
}

// acceptsSameRoll reports whether the roll that ended the game may have finished more dishes.
func (u gameUI) acceptsSameRoll() bool {
	offer, _ := u.Snapshot().Offer("score")
	return offer.Move.Bool("same_roll")
}

func (u gameUI) askSameRoll() {
	var items []ui.Item
	for _, offer := range u.Snapshot().OffersNamed("score") {
		offer.Fields = table.EditField(offer.Fields, "colour", u.withOwnColours)
		items = append(items, ui.Item{Label: u.Words().FullName(u.player(offer.Move.Int("player")).Name), Choose: func() { u.PlayOffer(offer) }})
	}
	u.openMenu(u.Say("score.who"), u.Say("help.same-roll"), items...)
}
