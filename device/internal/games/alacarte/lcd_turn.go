package alacarte

import (
	"slices"

	"souschef/device/internal/panel"
	"souschef/device/internal/panel/lcd"
	"souschef/device/internal/text"
	"souschef/game"
)

// What the optional keys mean in a turn: the top row, then the bottom one.
var (
	grainKeys = []string{"paprika", "lemon", "herbs", "pepper", "salt"}
	dieKeys   = []string{"1", "2", "3", "all", "cup"}
)

// turn shows whose turn it is. Minus and plus look round the table.
type turn struct {
	counter
	*panel.Carousel
}

func (c counter) turnScreen() panel.Screen { return turn{c, c.NewCarousel(c.turnCards)} }

func (t turn) Press(key panel.Key) {
	position, optional := key.Position()
	seat := t.view().Turn
	switch {
	case !optional:
		t.Carousel.Press(key)
	case position <= len(grainKeys):
		t.startShake(game.Move("shake").With("player", seat), key)
	case position == len(grainKeys)+len(dieKeys) && t.player(seat).Ruin != "" && len(t.offersTo(seat, "coffee")) > 0:
		t.openCoffee(seat)
	default:
		t.Play(game.Move("heat").With("player", seat).With("die", dieKeys[position-len(grainKeys)-1]))
	}
}

func (c counter) turnCards() []panel.Card {
	v := c.view()
	cards := []panel.Card{{Page: c.turnPage, OK: c.openActions}, {Page: c.rivalsPage}, {Page: c.scorePage}}
	for i := range v.Players {
		cards = append(cards, panel.Card{Page: func() lcd.Page { return c.detailPage(v.Players[(v.Turn+i)%len(v.Players)]) }})
	}
	return cards
}

func (c counter) turnPage() lcd.Page {
	me := c.player(c.view().Turn)
	page := lcd.Page{c.Words().Fill("turn.head", c.figures(me).With("spoons", c.view().Spoons)), c.panRow(me)}
	switch seat := c.view().Turn; {
	case me.Ruin != "":
		page[1] = c.InTurn(page[1], c.Say("turn.ruined", "coffee", len(c.offersTo(seat, "coffee")) > 0))
	case me.Pan == "crepe":
		page[1] = c.Say("turn.crepe", "heat", me.Heat, "flip", len(c.offersTo(seat, "flip")) > 0)
	case me.StarSpoilt && !c.Size().Tall():
		page[1] = c.InTurn(page[1], c.fitting(me, "pan.holds"))
	}
	if c.Size().Tall() {
		page = append(page, c.fitting(me, "pan.holds"), c.latest())
	}
	return page
}

// latest tells the last move in one row.
func (c counter) latest() string {
	if undo := c.Snapshot().Undo; undo != nil {
		return lcd.Rows(c.Words().Notice(undo.What))[0]
	}
	return ""
}

// openActions lists the turn's moves as a ring, with the likeliest on either
// side of where it opens.
func (c counter) openActions() {
	seat := c.view().Turn
	me := c.player(seat)
	rolls := c.OfferItems(slices.DeleteFunc(c.offersTo(seat, "heat"), func(o game.Offer) bool { return !isRoll(o) }))
	end := c.OfferItems(c.offersTo(seat, "end"))
	var needed, others, nothing []panel.Item
	if shake, ok := c.Snapshot().Offer("shake"); ok {
		needed, others = c.shakerItems(shake, me.Needs)
		nothing = []panel.Item{{Label: c.Say("shake.nothing"), Choose: func() { c.pour(shake.Move, game.Object{}) }}}
	}
	ring := slices.Concat(needed, others, end, rolls, c.coffeeItems(), nothing)
	if me.NeedsHeat > 0 {
		ring = slices.Concat(rolls, end, others, c.coffeeItems(), needed, nothing)
	}
	items := append(c.OfferItems(c.offersTo(seat, "bin", "flip")), ring...)
	if len(items) == 1 {
		items[0].Choose()
		return
	}
	c.openMenu(text.Plain(me.Name), items...)
}
