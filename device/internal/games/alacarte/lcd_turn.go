package alacarte

import (
	"slices"

	"souschef/device/internal/panel"
	"souschef/device/internal/panel/lcd"
	"souschef/game"
)

// What the optional keys mean in a turn: the top row, then the bottom one.
var (
	grainKeys = []string{"paprika", "lemon", "herbs", "pepper", "salt"}
	dieKeys   = []string{"1", "2", "3", "all", "cup"}
)

// turn shows whose turn it is. Minus and plus show the other players.
type turn struct {
	ui
	*panel.Carousel
}

func (u ui) turnScreen() panel.Screen { return turn{u, u.NewCarousel(u.turnCards)} }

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

func (u ui) turnCards() []panel.Card {
	v := u.view()
	cards := []panel.Card{{Page: u.turnPage, OK: u.openActions}, {Page: u.rivalsPage}, {Page: u.scorePage}}
	for i := range v.Players {
		cards = append(cards, panel.Card{Page: func() lcd.Page { return u.detailPage(v.Players[(v.Turn+i)%len(v.Players)]) }})
	}
	return cards
}

func (u ui) turnPage() lcd.Page {
	me := u.player(u.view().Turn)
	page := lcd.Page{u.Words().Fill("turn.head", u.playerArgs(me).With("spoons", u.view().Spoons)), u.panRow(me)}
	switch seat := u.view().Turn; {
	case me.Ruin != "":
		page[1] = u.InTurn(page[1], u.Say("turn.ruined", "coffee", len(u.offersTo(seat, "coffee")) > 0))
	case me.Pan == "crepe":
		page[1] = u.Say("turn.crepe", "heat", me.Heat, "flip", len(u.offersTo(seat, "flip")) > 0)
	case me.StarSpoilt && !u.Size().Tall():
		page[1] = u.InTurn(page[1], u.rowThatFits(me, "pan.holds"))
	}
	if u.Size().Tall() {
		page = append(page, u.rowThatFits(me, "pan.holds"), u.lastMoveRow())
	}
	return page
}

// lastMoveRow tells the last move in one row.
func (u ui) lastMoveRow() string {
	if undo := u.Snapshot().Undo; undo != nil {
		return lcd.Rows(u.Words().Notice(undo.What))[0]
	}
	return ""
}

// openActions lists the turn's moves. The menu wraps around, so the likeliest
// are at both of its ends.
func (u ui) openActions() {
	seat := u.view().Turn
	me := u.player(seat)
	rolls := u.OfferItems(slices.DeleteFunc(u.offersTo(seat, "heat"), func(o game.Offer) bool { return !isRoll(o) }))
	end := u.OfferItems(u.offersTo(seat, "end"))
	var needed, others, nothing []panel.Item
	if shake, ok := u.Snapshot().Offer("shake"); ok {
		needed, others = u.shakerItems(shake, me.Needs)
		nothing = []panel.Item{{Label: u.Say("shake.nothing"), Choose: func() { u.playGrains(shake.Move, game.Object{}) }}}
	}
	moves := slices.Concat(needed, others, end, rolls, u.coffeeItems(), nothing)
	if me.NeedsHeat > 0 {
		moves = slices.Concat(rolls, end, others, u.coffeeItems(), needed, nothing)
	}
	items := append(u.OfferItems(u.offersTo(seat, "bin", "flip")), moves...)
	if len(items) == 1 {
		items[0].Choose()
		return
	}
	u.openMenu(u.Words().FullName(me.Name), items...)
}

func (turn) Help() []string { return nil }
