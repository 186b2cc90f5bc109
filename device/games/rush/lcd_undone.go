package rush

import (
	"slices"

	"souschef/game"
)

// undoneAnswers holds the clean-up moves that back has undone, so that their values can be proposed
// again. It maps a move's name to those moves, in the order in which they were entered.
type undoneAnswers map[string][]game.Object

func (a undoneAnswers) add(move game.Object) {
	a[move.Name()] = slices.Insert(a[move.Name()], 0, move)
}

// first returns the earliest undone move for an offer if that covers at most one order, and
// otherwise the offer's blank move.
func (a undoneAnswers) first(offer game.Offer) game.Object {
	if moves := a[offer.Move.Name()]; len(moves) > 0 && moves[0].Int("orders") <= 1 {
		return moves[0]
	}
	return offer.Move
}

func (a undoneAnswers) dropFirst(name string) { a[name] = a[name][min(1, len(a[name])):] }

// total returns the offer's move with each field summed over the undone moves.
func (a undoneAnswers) total(offer game.Offer) game.Object {
	total := offer.Move
	for _, move := range a[offer.Move.Name()] {
		for _, field := range offer.Fields {
			total = total.With(field.Name, total.Int(field.Name)+move.IntOr(field.Name, offer.Default().Int(field.Name)))
		}
	}
	return total
}
