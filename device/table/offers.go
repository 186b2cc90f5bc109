package table

import (
	"slices"

	"souschef/game"
)

// OffersNamed returns the offers that have one of these names, the likeliest first.
func (s *Snapshot) OffersNamed(names ...string) []game.Offer {
	return slices.DeleteFunc(s.Offers(), func(o game.Offer) bool { return !slices.Contains(names, o.Move.Name()) })
}

// Offer returns the likeliest offer that has one of these names.
func (s *Snapshot) Offer(names ...string) (offer game.Offer, found bool) {
	for _, offer := range s.offers() {
		if slices.Contains(names, offer.Move.Name()) {
			return offer, true
		}
	}
	return game.Offer{}, false
}

// Expects reports whether the rules take the move of this name for the likeliest of all.
func (s *Snapshot) Expects(name string) bool {
	offers := s.offers()
	return len(offers) > 0 && offers[0].Move.Name() == name
}

// StartsClock reports whether a move would set a stopped clock running.
func (s *Snapshot) StartsClock(move game.Object) bool {
	if _, timed := s.State.(game.Timed); !timed || s.Clock.Running {
		return false
	}
	after, _, err := s.State.Apply(move)
	return err == nil && game.ClockOf(after).Running
}
