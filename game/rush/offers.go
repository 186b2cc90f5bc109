package rush

import (
	"slices"
	"time"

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
		return slices.Concat([]game.Offer{offer(game.Pause)}, s.glassOffers(), s.officeOffers(), tillOffers(), []game.Offer{offer("time-up")})
	case Paused:
		return slices.Concat([]game.Offer{offer(game.Resume)}, s.officeOffers(), tillOffers(), []game.Offer{offer("time-up")})
	case Cleanup:
		return s.cleanupOffers()
	case Over:
	}
	return nil
}

func (s *state) readyOffers() []game.Offer {
	var breakable []space
	for _, location := range locations {
		breakable = append(breakable, s.usableSpaces(location)...)
	}
	event := offer("event",
		proposing("round_s", int(s.terms.length/time.Second)),
		proposing("wage", s.terms.wage),
		several("broken", spaceNames(breakable), nil))
	fix := offer("fix", proposing("coins", s.till), proposing("prestige", s.prestige), proposing("orders", s.orders))
	if s.events && !s.sheet.EventDrawn {
		return []game.Offer{event, offer("start"), fix}
	}
	return []game.Offer{offer("start"), event, fix}
}

func (s *state) cleanupOffers() []game.Offer {
	wages := s.usualWages()
	settle := offer("settle",
		several("unpaid", whoMayLeave(wages), unpaidOf(wages)),
		onlyIf("special", s.target().Special != "" && s.sheet.Round == s.rounds))
	offers := slices.Concat(
		[]game.Offer{offer("count", proposing("coins", s.till)), offer("served"), offer("unfinished", proposing("orders", 1))},
		s.officeOffers(), []game.Offer{settle})
	if !s.sheet.Counted {
		offers = append(offers, tillOffers()...)
	}
	return offers
}

// glassOffers list even what is too early at the last move, since the clock runs on.
func (s *state) glassOffers() []game.Offer {
	places, firstFree := slices.Clone(locations[:]), shop
	for _, location := range slices.Backward(locations[:]) {
		if _, free := s.room(location); free > 0 {
			firstFree = location
		}
	}
	for _, location := range locations {
		places = append(places, spaceNames(s.usableSpaces(location))...)
	}
	glasses := s.glassesThat(atWork)
	var firstEmpty any
	for _, glass := range slices.Backward(glasses) {
		if i, _ := s.findGlass("glass", glass); s.glassFault(i) == nil {
			firstEmpty = glass
		}
	}
	offers := []game.Offer{offer("place",
		choosing("glass", glasses, firstEmpty), choosing("at", places, firstFree), onlyIf("again", false), onlyIf("found", false))}

	// The board is in the order of placing, so its first glass is the first to run out.
	stands := slices.DeleteFunc(slices.Clone(s.board), func(st stand) bool { return st.at.number == 0 })
	if len(stands) == 0 || s.strict && stands[0].emptyAt > s.terms.length {
		return offers
	}
	var taken []string
	for _, st := range stands {
		taken = append(taken, st.at.String())
	}
	lift := offer("lift", onlyIf("glass", false), onlyIf("found", false), oneOf("at", taken))
	if s.strict && stands[0].emptyAt > s.elapsed {
		lift.Move = lift.Move.With("ms", milliseconds(stands[0].emptyAt))
	}
	return append(offers, lift)
}

func (s *state) officeOffers() []game.Offer {
	var offers []game.Offer
	if kinds := slices.DeleteFunc(slices.Clone(upgrades), func(kind string) bool { return !s.forSale(kind) }); len(kinds) > 0 {
		offers = append(offers, s.purchase("upgrade", oneOf("kind", kinds)))
	}
	if absent := s.glassesThat(away); len(absent) > 0 {
		offers = append(offers, offer("rehire", oneOf("glass", absent)))
	}
	if len(s.broken) > 0 {
		offers = append(offers, s.purchase("repair", oneOf("at", spaceNames(s.broken))))
	}
	return offers
}

// purchase asks for no cost once the coins are counted, since the count has it already.
func (s *state) purchase(name string, what narrowing) game.Offer {
	o := offer(name, what, onlyIf(cost.Name, !s.sheet.Counted))
	if s.sheet.Counted {
		o.Move = o.Move.With(cost.Name, 0)
	}
	return o
}

func tillOffers() []game.Offer {
	return []game.Offer{offer("draw", proposing("orders", usualDraw)), offer("tip"), offer("buy")}
}
