package app

import (
	"maps"
	"reflect"
	"slices"

	"souschef/device/table"
	"souschef/device/text"
	"souschef/game"
)

// recentEntries is how many entries are searched for the moves that a player could make
// out of turn. It covers more than a round of turns.
const recentEntries = 24

// Choices are the moves that a correction can enter for one player.
type Choices struct {
	// Seat is 0 for the moves that name no player.
	Seat   int
	Offers []game.Offer
}

// Replacements are the moves that an entry can become. Those of the entry's own name
// start from its values, and keep what no offer asks for, such as the time.
type Replacements struct {
	// Own is the entry itself.
	Own game.Offer
	// Variants are the same player's moves of the same name, Own among them, in the order of play.
	Variants []game.Offer
	// Reassigned has the same move for each other player who could have made it.
	Reassigned []game.Offer
	// Others are all the moves but Own.
	Others []Choices
}

// AdditionsBefore returns the moves that can be added just before an entry.
func (g Game) AdditionsBefore(entry table.Entry) []Choices {
	offers, _ := g.possibleAfter(g.Log.Before(entry))
	return bySeat(offers)
}

// AdditionsAtEnd returns the moves that can be added after the last. A stored game has none.
func (g Game) AdditionsAtEnd() []Choices {
	if !g.InPlay {
		return nil
	}
	offers, _ := g.possibleAfter(g.Log)
	return bySeat(offers)
}

// Replacements returns the moves that an entry can become.
func (g Game) Replacements(entry table.Entry) Replacements {
	offers, bookkeeping := g.possibleAfter(g.Log.Before(entry))
	entered := entry.Move
	for _, name := range bookkeeping {
		entered = entered.With(name, nil)
	}
	unasked := unaskedValues(entered, offers)

	var r Replacements
	for _, group := range bySeat(offers) {
		isOwnSeat := group.Seat == 0 || group.Seat == entered.Int(game.PlayerField)
		others := Choices{Seat: group.Seat}
		for _, offer := range group.Offers {
			if offer.Move.Name() == entered.Name() {
				offer.Move = startingFrom(offer, entered, unasked)
				if r.Own.Move == nil && includes(offer.Move, entered) {
					offer.Move = entered
					r.Own, r.Variants = offer, append(r.Variants, offer)
					continue
				}
				if isOwnSeat {
					r.Variants = append(r.Variants, offer)
				} else if reflect.DeepEqual(offer.Move, entered.With(game.PlayerField, group.Seat)) {
					r.Reassigned = append(r.Reassigned, offer)
				}
			}
			others.Offers = append(others.Offers, offer)
		}
		if len(others.Offers) > 0 {
			r.Others = append(r.Others, others)
		}
	}
	if r.Own.Move == nil { // The rules accept some moves that they do not offer.
		r.Own = game.Offer{Move: entered}
		if len(r.Variants) > 0 {
			r.Own.Args = r.Variants[0].Args
		}
		r.Variants = slices.Insert(r.Variants, 0, r.Own)
	}
	return r
}

// ChoiceLabel returns the label of an offer in a list of one player's moves.
func ChoiceLabel(words text.Printer, offer game.Offer) string {
	if offer.Overwrites && seatOf(offer) > 0 { // In play, its label is only the player's name.
		return words.Say("correction.figures")
	}
	return words.Offer(offer)
}

// possibleAfter returns the moves that can follow a log. They are those on offer, and those
// lately offered to any player that the game's reconciler lets a player make out of turn.
// bookkeeping names the fields that it adds for that, which are not for players to enter.
func (g Game) possibleAfter(log table.Log) (offers []game.Offer, bookkeeping []string) {
	state := log.State()
	offers = state.Offers()
	for _, recent := range recentSeatedOffers(log) {
		for seat := range g.Players {
			offer := recent
			offer.Move = recent.Move.With(game.PlayerField, seat+1)
			move := offer.Default()
			if hasOffer(offers, offer) || game.Accepts(state, move) {
				continue
			}
			fitted := log.ReconcileLast(move)
			if !game.Accepts(state, fitted) {
				continue
			}
			offers = append(offers, offer)
			for name := range fitted {
				if !move.Has(name) && !slices.Contains(bookkeeping, name) {
					bookkeeping = append(bookkeeping, name)
				}
			}
		}
	}
	return offers, bookkeeping
}

// recentSeatedOffers returns each move that was lately offered to a player, without the player.
func recentSeatedOffers(log table.Log) []game.Offer {
	states := []game.State{log.State()}
	for entry := range log.Backward() {
		if states = append(states, entry.Before); len(states) > recentEntries {
			break
		}
	}
	var offers []game.Offer
	for _, state := range states {
		for _, offer := range state.Offers() {
			seated := seatOf(offer) > 0
			if offer.Move = offer.Move.With(game.PlayerField, nil); seated && !hasOffer(offers, offer) {
				offers = append(offers, offer)
			}
		}
	}
	return offers
}

// unaskedValues returns those of a move's values that no offer of its name fixes or asks for.
func unaskedValues(move game.Object, offers []game.Offer) game.Object {
	unasked := move
	for _, offer := range offers {
		if offer.Move.Name() != move.Name() {
			continue
		}
		for name := range offer.Move {
			unasked = unasked.With(name, nil)
		}
		for _, field := range offer.Fields {
			unasked = unasked.With(field.Name, nil)
		}
	}
	return unasked
}

// startingFrom returns an offer's move with the unasked values, and with the entered ones for its fields.
func startingFrom(offer game.Offer, entered, unasked game.Object) game.Object {
	move := maps.Clone(offer.Move)
	maps.Copy(move, unasked)
	for _, field := range offer.Fields {
		move = move.With(field.Name, entered[field.Name])
	}
	return move
}

// bySeat groups offers by their player, in the order in which the players first appear.
// An offer that overwrites figures is a last resort, so it ends its group.
func bySeat(offers []game.Offer) []Choices {
	var groups []Choices
	for _, offer := range offers {
		i := slices.IndexFunc(groups, func(c Choices) bool { return c.Seat == seatOf(offer) })
		if i < 0 {
			i, groups = len(groups), append(groups, Choices{Seat: seatOf(offer)})
		}
		groups[i].Offers = append(groups[i].Offers, offer)
	}
	for g, group := range groups {
		if i := slices.IndexFunc(group.Offers, func(o game.Offer) bool { return o.Overwrites }); i >= 0 {
			groups[g].Offers = slices.Concat(group.Offers[:i], group.Offers[i+1:], group.Offers[i:i+1])
		}
	}
	return groups
}

func seatOf(offer game.Offer) int { return offer.Move.Int(game.PlayerField) }

func hasOffer(offers []game.Offer, offer game.Offer) bool {
	return slices.ContainsFunc(offers, func(o game.Offer) bool { return reflect.DeepEqual(o.Move, offer.Move) })
}

// includes reports whether a move has all the values of another.
func includes(move, part game.Object) bool {
	for name, value := range part {
		if !reflect.DeepEqual(move[name], value) {
			return false
		}
	}
	return true
}
