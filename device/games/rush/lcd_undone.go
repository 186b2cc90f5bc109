package rush

import (
	"slices"

	"souschef/game"
)

// undoneAnswers holds the answers of a clean-up that back has undone, so that they can
// be proposed again. Those of each move are in the order of their entry.
type undoneAnswers map[string][]game.Object

func (a undoneAnswers) keep(move game.Object) {
	a[move.Name()] = slices.Insert(a[move.Name()], 0, move)
}

// first gives the earliest answer if it was about one order at most, and else a blank one.
func (a undoneAnswers) first(offer game.Offer) game.Object {
	if moves := a[offer.Move.Name()]; len(moves) > 0 && moves[0].Int("orders") <= 1 {
		return moves[0]
	}
	return offer.Move
}

func (a undoneAnswers) dropFirst(name string) { a[name] = a[name][min(1, len(a[name])):] }

// total adds up all the answers to an offer.
func (a undoneAnswers) total(offer game.Offer) game.Object {
	total := offer.Move
	for _, move := range a[offer.Move.Name()] {
		for _, field := range offer.Fields {
			total = total.With(field.Name, total.Int(field.Name)+move.IntOr(field.Name, offer.Default().Int(field.Name)))
		}
	}
	return total
}
