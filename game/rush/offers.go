package rush

import (
	"slices"

	"souschef/game"
)

// usualDraw is how many orders the maître d' draws when no card says otherwise.
const usualDraw = 2

// Offers implements [game.State].
func (s state) Offers() []game.Offer {
	switch s.phase {
	case Ready:
		return s.readyOffers()
	case Action:
		return slices.Concat([]game.Offer{offer(game.Pause)}, s.glassOffers(), s.officeOffers(), coinOffers(), []game.Offer{offer("time-up")})
	case Paused:
		return slices.Concat([]game.Offer{offer(game.Resume)}, s.officeOffers(), coinOffers(), []game.Offer{offer("time-up")})
	case Cleanup:
		return s.cleanupOffers()
	case Over:
	}
	return nil
}

func (s *state) readyOffers() []game.Offer {
	event := s.eventOffer()
	fix := offer("fix", withDefault("coins", s.officeCoins), withDefault("prestige", s.prestige), withDefault("orders", s.orders))
	if s.events && !s.sheet.EventDrawn {
		return []game.Offer{event, offer("start"), fix}
	}
	return []game.Offer{offer("start"), event, fix}
}

func (s *state) cleanupOffers() []game.Offer {
	wages := s.usualWages()
	settle := offer("settle",
		withChoices("unpaid", whoMayLeave(wages), unpaidOf(wages)),
		onlyIf("special", s.fullGoal().Special != "" && s.sheet.Round == s.rounds))
	offers := slices.Concat(
		[]game.Offer{offer("count", withDefault("coins", s.officeCoins)), offer("served"), offer("unfinished", withDefault("orders", 1))},
		s.officeOffers(), []game.Offer{settle})
	if !s.sheet.Counted {
		offers = append(offers, coinOffers()...)
	}
	return offers
}

// glassOffers includes moves that were still too early at the time of the last move,
// since the clock has kept running.
func (s *state) glassOffers() []game.Offer {
	places, firstFree := slices.Clone(locations[:]), shop
	for _, location := range slices.Backward(locations[:]) {
		if _, free := s.countSpaces(location); free > 0 {
			firstFree = location
		}
	}
	for _, location := range locations {
		places = append(places, spaceNames(s.usableSpaces(location))...)
	}
	glasses := s.glassesWith(atWork)
	var firstEmpty any
	for _, glass := range slices.Backward(glasses) {
		if i, _ := s.findGlass("glass", glass); s.glassFault(i) == nil {
			firstEmpty = glass
		}
	}
	offers := []game.Offer{offer("place",
		withChoice("glass", glasses, firstEmpty), withChoice("at", places, firstFree), onlyIf("again", false), onlyIf("found", false))}

	// The board is in the order of placing, so its first glass is the first to run out.
	placements := slices.DeleteFunc(slices.Clone(s.board), func(p placement) bool { return p.at.number == 0 })
	if len(placements) == 0 || s.strict && placements[0].emptyAt > s.terms.length {
		return offers
	}
	var taken []string
	for _, p := range placements {
		taken = append(taken, p.at.String())
	}
	lift := offer("lift", onlyIf("glass", false), onlyIf("found", false), oneOf("at", taken))
	if s.strict && placements[0].emptyAt > s.elapsed {
		lift.Move = lift.Move.With("ms", milliseconds(placements[0].emptyAt))
	}
	return append(offers, lift)
}

func (s *state) officeOffers() []game.Offer {
	var offers []game.Offer
	if kinds := slices.DeleteFunc(slices.Clone(upgrades), func(kind string) bool { return !s.forSale(kind) }); len(kinds) > 0 {
		offers = append(offers, s.purchase("upgrade", oneOf("kind", kinds)))
	}
	if absent := s.glassesWith(away); len(absent) > 0 {
		offers = append(offers, offer("rehire", oneOf("glass", absent)))
	}
	if len(s.broken) > 0 {
		offers = append(offers, s.purchase("repair", oneOf("at", spaceNames(s.broken))))
	}
	return offers
}

// purchase asks for no cost once the coins are counted, since the count includes it.
func (s *state) purchase(name string, what fieldEdit) game.Offer {
	o := offer(name, what, onlyIf(cost.Name, !s.sheet.Counted))
	if s.sheet.Counted {
		o.Move = o.Move.With(cost.Name, 0)
	}
	return o
}

func coinOffers() []game.Offer {
	return []game.Offer{offer("draw", withDefault("orders", usualDraw)), offer("tip"), offer("buy")}
}
