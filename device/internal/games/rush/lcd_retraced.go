package rush

import (
	"slices"

	"souschef/game"
)

// retraced holds the answers of a clean-up that back took away, so that they can
// be offered again. Those of each move are in the order of their entry.
type retraced map[string][]game.Object

func (r retraced) keep(move game.Object) { r[move.Name()] = slices.Insert(r[move.Name()], 0, move) }

// first gives the earliest answer if it was about one order at most, and else a blank one.
func (r retraced) first(offer game.Offer) game.Object {
	if moves := r[offer.Move.Name()]; len(moves) > 0 && moves[0].Int("orders") <= 1 {
		return moves[0]
	}
	return offer.Move
}

func (r retraced) dropFirst(name string) { r[name] = r[name][min(1, len(r[name])):] }

// total gives all the answers as one.
func (r retraced) total(offer game.Offer) game.Object {
	total := offer.Move
	for _, move := range r[offer.Move.Name()] {
		for _, field := range offer.Fields {
			total = total.With(field.Name, total.Int(field.Name)+move.IntOr(field.Name, offer.Default().Int(field.Name)))
		}
	}
	return total
}
