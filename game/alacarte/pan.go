package alacarte

import (
	"cmp"

	"souschef/game"
)

// burnt is the cause of a ruin by heat. Any other cause is a kind of grain.
const burnt = "heat"

// pan is a stove with its pan.
type pan struct {
	// dish is nil in an empty pan.
	dish   *Dish
	heat   int
	grains Grains
	// newTile is the dish's position in state.newTiles, from 1, or 0 if it is not new.
	newTile int
	// These keep a ruined dish or a spoilt star from being announced at every move.
	ruinAnnounced, spoiltAnnounced bool
}

func (p pan) holdsCrepe() bool { return p.dish != nil && p.dish.Crepe }

// ruin returns why the dish is ruined, or "" if it is not. The reason is not stored,
// since cooling can rescue a dish.
func (p pan) ruin() string {
	if p.dish == nil {
		return ""
	}
	for kind, count := range p.grains.All {
		if count >= ruinGrains {
			return kind
		}
	}
	if p.heat > p.dish.Heat[1] {
		return burnt
	}
	return ""
}

func (p pan) done() bool {
	return p.dish != nil && !p.dish.Crepe && p.ruin() == "" && p.heat >= p.dish.Heat[0] && p.dish.Spices.excessOver(p.grains) == Grains{}
}

func (p *pan) warm(by int) {
	if p.dish != nil {
		p.heat = min(max(p.heat+by, 0), maxHeat)
	}
}

// noticeArgs describes the pan for a notice. An empty one is like the crêpe in that it wants no heat.
func (p pan) noticeArgs() game.Object {
	dish := cmp.Or(p.dish, &crepe)
	return game.Object{"dish": dish.Notice(), "heat": p.heat, "low": dish.Heat[0], "high": dish.Heat[1], "crepe": dish.Crepe, "pan": p.grains.Notice()}
}

func (s *state) notifyStove(who int) {
	if !s.notifyIfEmpty(who) {
		s.notify("stove", who, s.cooks[who].pan.noticeArgs())
	}
}

// notifyIfEmpty says why an action that is as played had no effect on a pan.
func (s *state) notifyIfEmpty(who int) (empty bool) {
	if empty = s.cooks[who].pan.dish == nil; empty {
		s.notify("pan-empty", who, nil)
	}
	return empty
}

// checkPans runs after every move. It announces ruined dishes and serves finished
// ones, whoever's turn it is.
func (s *state) checkPans() {
	for who := range s.names {
		p := &s.cooks[who].pan
		cause := p.ruin()
		switch {
		case cause == burnt && !p.ruinAnnounced:
			s.notifyWithCue(game.CueRuined, "burnt", who, game.Object{"heat": p.heat})
		case cause != "" && !p.ruinAnnounced:
			s.notifyWithCue(game.CueRuined, "overspiced", who, game.Object{"kind": game.Term(cause)})
		case cause == "" && p.ruinAnnounced:
			s.notify("rescued", who, nil)
		}
		p.ruinAnnounced = cause != ""
		if p.dish != nil && cause == "" {
			s.checkUnruinedPan(who)
		}
	}
}

func (s *state) checkUnruinedPan(who int) {
	p := s.cooks[who].pan
	surplus := p.grains.excessOver(p.dish.Spices)
	spoilt := surplus != Grains{}
	s.cooks[who].pan.spoiltAnnounced = spoilt
	switch {
	case p.done():
		s.serve(who, *p.dish, !spoilt)
		if spoilt {
			s.notifyWithCue(game.CueSpoilt, "no-star", who, game.Object{"surplus": surplus.Notice()})
		}
	case spoilt && !p.spoiltAnnounced:
		s.notifyWithCue(game.CueSpoilt, "star-spoilt", who, game.Object{"surplus": surplus.Notice()})
	}
}
