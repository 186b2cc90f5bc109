package alacarte

import (
	"slices"

	"souschef/game"
)

// Offers implements [game.State]. It builds every move that might be made and keeps
// those that the rules accept, so that no rule is repeated here. Where several moves are
// all allowed or all refused, it tries only one of them.
func (s state) Offers() []game.Offer {
	var offers []game.Offer
	for i := range s.names {
		who := (s.turn.who + i) % len(s.names)
		if s.scoreOnly {
			offers = append(offers, s.accepted(s.scoreOffers(who)...)...)
		} else {
			offers = append(offers, s.accepted(s.pickOffers(who)...)...)
		}
	}
	if !s.scoreOnly {
		offers = slices.Concat(offers, s.turnOffers(), s.coffeeOffers(s.turn.who))
	}
	if s.endedTurn != nil {
		offers = append(offers, s.coffeeOffers(s.endedTurn.who)...)
	}
	if !s.over {
		for who := range s.names {
			offers = append(offers, s.fixOffer(who))
		}
	}
	return append(offers, s.accepted(game.Offer{Move: game.Move("log").With("to", scoreLog)})...)
}

func (s *state) accepted(offers ...game.Offer) []game.Offer {
	return slices.DeleteFunc(offers, func(o game.Offer) bool { return !s.accepts(o) })
}

func (s state) accepts(o game.Offer) bool { return s.applyRule(o.Default()) == nil }

func (s *state) offer(name string, who int, fixed game.Object, fields ...game.Field) game.Offer {
	o := game.Offer{Move: fixed.With("move", name).With("player", who+1), Fields: fields, Args: game.Object{"name": s.names[who]}}
	if fixed.Has("rival") {
		o.Args["rivalName"] = s.names[fixed.Int("rival")-1]
	}
	return o
}

func (s *state) pickOffers(who int) []game.Offer {
	if s.cooks[who].pan.dish != nil {
		return nil
	}
	dish := DishField()
	dish.Parts[0].Default = slices.DeleteFunc(slices.Clone(colourWords), func(colour string) bool { return hasServed(s.cooks[who].tray, colour) })[0]
	offers := []game.Offer{s.offer("pick", who, nil, dish), s.offer("crepe", who, nil)}
	if len(s.cooks[who].tray) > 0 {
		offers = append(offers, s.offer("pick", who, game.Object{"repeat": true}, DishField()))
	}
	return append(offers, s.offer("no-dish", who, nil))
}

func (s *state) turnOffers() []game.Offer {
	who := s.turn.who
	offers := s.accepted(
		s.offer("bin", who, nil),
		s.offer("flip", who, game.Object{"landed": true}),
		s.offer("flip", who, game.Object{"landed": false}),
	)
	for i, face := range dieFaces {
		roll := s.offer("heat", who, game.Object{"die": face})
		if i == 0 && !s.accepts(roll) {
			break
		}
		if face == "choice" {
			roll.Fields = []game.Field{byField}
		}
		offers = append(offers, roll)
	}
	return append(offers, s.accepted(s.offer("shake", who, nil, grainsField, twiceField), s.offer("end", who, nil))...)
}

func (s *state) coffeeOffers(who int) []game.Offer {
	point := s.offer("coffee", who, game.Object{"cup": "point"})
	if !s.accepts(point) {
		return nil
	}
	offers := []game.Offer{
		point,
		s.offer("coffee", who, game.Object{"cup": "spoons"}),
		s.offer("coffee", who, game.Object{"cup": "cool"}, byField),
	}
	if s.cooks[who].pan.ruin() == burnt {
		offers[0], offers[2] = offers[2], offers[0]
	}
	for rival := range s.names {
		if s.mayTarget(who, rival, "swap") {
			offers = append(offers, s.offer("coffee", who, game.Object{"cup": "swap", "rival": rival + 1}))
		}
	}
	for rival := range s.names {
		if s.mayTarget(who, rival, "season") {
			offers = append(offers, s.offer("coffee", who, game.Object{"cup": "season", "rival": rival + 1}, grainsField))
		}
	}
	return offers
}

func (s *state) scoreOffers(who int) []game.Offer {
	if s.over {
		return []game.Offer{s.offer("score", who, game.Object{"same_roll": true}, colourField, pointsField, starField)}
	}
	return []game.Offer{
		s.offer("score", who, nil, colourField, pointsField, starField),
		s.offer("coffee", who, game.Object{"cup": "point"}),
		s.offer("score", who, game.Object{"crepe": true}),
		s.offer("no-dish", who, nil),
	}
}

// fixOffer uses the current values as defaults, so that accepting them changes nothing.
func (s *state) fixOffer(who int) game.Offer {
	c := s.cooks[who]
	current := game.Object{"points": min(c.points, maxTotal), "stars": c.stars}
	if !s.scoreOnly {
		current["cups"], current["shakers"], current["spoons"] = min(c.cups, maxCount), s.shakers.object(), nil
	}
	if c.pan.dish != nil {
		current["heat"] = c.pan.heat
		current["grains"] = c.pan.grains.combine(Grains{}, func(n, _ int) int { return min(n, maxGrains) }).object()
	}
	if c.pan.dish != nil && !c.pan.holdsCrepe() {
		current["dish"] = c.pan.dish.Object()
	}
	fields := make([]game.Field, 0, len(current))
	for _, f := range vocabulary["fix"] {
		if current.Has(f.Name) {
			f.Default = current[f.Name]
			fields = append(fields, f)
		}
	}
	fix := s.offer("fix", who, nil, fields...)
	fix.Overwrites = true
	return fix
}
