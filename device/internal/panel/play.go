package panel

import (
	"slices"
	"time"

	"souschef/device/internal/table"
	"souschef/game"
)

// falseStartGrace is how far into a round one press of back still resets it.
// Later it is more likely a stray elbow, so the box asks first.
const falseStartGrace = 5 * time.Second

// Play makes a move, or says why not.
func (p *Panel) Play(move game.Object) (accepted bool) { return p.PlayAt(move, time.Time{}) }

// PlayAt is Play for a move that was made a moment ago.
func (p *Panel) PlayAt(move game.Object, at time.Time) (accepted bool) {
	_, err := p.parts.Table.Submit(table.Request{Move: move, At: at})
	p.observe()
	if err != nil {
		p.Refuse(p.Words().Error(err))
	}
	return err == nil
}

// Undo takes back the last move, and says which.
func (p *Panel) Undo() {
	undo := func() {
		p.CloseAll()
		p.Play(game.Move(game.Undo))
	}
	if p.snapshot.FalseStart && p.snapshot.Clock.Reading(p.now) > falseStartGrace {
		p.Confirm(p.Say("false-start"), undo)
		return
	}
	undo()
}

// Offer finds a move among those that the rules offer now.
func (p *Panel) Offer(name string) (game.Offer, bool) {
	offers := p.snapshot.Offers()
	if i := slices.IndexFunc(offers, func(o game.Offer) bool { return o.Move.Name() == name }); i >= 0 {
		return offers[i], true
	}
	return game.Offer{}, false
}

// Make asks for an offer's fields, and makes the move. One that starts the
// clock is counted in.
func (p *Panel) Make(offer game.Offer) {
	finish := func(move game.Object) {
		if p.startsClock(move) {
			p.CloseAll()
			p.Open(&countIn{panel: p, move: move, began: p.now})
			return
		}
		// The move may open a screen of its own, so close first, and go back
		// to the form only if it is refused.
		open, stage := slices.Clone(p.stack), p.stage
		p.CloseAll()
		if !p.Play(move) && p.stage == stage {
			p.stack = open
		}
	}
	if len(offer.Fields) == 0 {
		finish(offer.Move)
		return
	}
	p.Open(p.NewForm(Form{Path: []string{offer.Move.Name()}, Given: offer.Move, Fields: offer.Fields, Done: finish}))
}

// OfferItems makes a menu item of each offer.
func (p *Panel) OfferItems(offers []game.Offer) []Item {
	items := make([]Item, len(offers))
	for i, offer := range offers {
		items[i] = Item{p.Words().Offer(offer), func() { p.Make(offer) }}
	}
	return items
}

func (p *Panel) startsClock(move game.Object) bool {
	next, _, err := p.snapshot.State.Apply(move)
	timed, isTimed := next.(game.Timed)
	return err == nil && isTimed && timed.Clock().Running && !p.snapshot.Clock.Running
}
