package alacarte

import "souschef/game"

// burnt is the cause of a ruin by heat. Any other cause is a kind of grain.
const burnt = "heat"

// pan is a stove with its pan.
type pan struct {
	// dish is nil in an empty pan.
	dish   *Dish
	heat   int
	grains Grains
	// announced is set while the table has been told that the dish is ruined, and
	// mourned while it has been told that the star is spoilt.
	announced, mourned bool
}

func (p pan) holdsCrepe() bool { return p.dish != nil && p.dish.Crepe }

// ruin gives the cause of it, or "". It is judged afresh each time, since
// cooling can rescue a dish.
func (p pan) ruin() string {
	if p.dish == nil {
		return ""
	}
	for kind, count := range p.grains.All {
		if count >= tooMany {
			return kind
		}
	}
	if p.heat > p.dish.Heat[1] {
		return burnt
	}
	return ""
}

func (p pan) done() bool {
	return p.dish != nil && !p.dish.Crepe && p.ruin() == "" && p.heat >= p.dish.Heat[0] && p.dish.Spices.beyond(p.grains) == Grains{}
}

func (p *pan) warm(by int) { p.heat = min(max(p.heat+by, 0), maxHeat) }

// reading tells how a pan that holds a dish stands.
func (p pan) reading() game.Object {
	return game.Object{"dish": p.dish.Notice(), "heat": p.heat, "low": p.dish.Heat[0], "high": p.dish.Heat[1], "crepe": p.dish.Crepe, "pan": p.grains.Notice()}
}

// judgePans follows every move, and serves what is done on anyone's turn.
func (s *state) judgePans() {
	for who := range s.names {
		p := &s.cooks[who].pan
		cause := p.ruin()
		switch {
		case cause == burnt && !p.announced:
			s.signal(game.CueRuined, "burnt", who, game.Object{"heat": p.heat})
		case cause != "" && !p.announced:
			s.signal(game.CueRuined, "overspiced", who, game.Object{"kind": game.Term("shaker/" + cause)})
		case cause == "" && p.announced:
			s.tell("rescued", who, nil)
		}
		p.announced = cause != ""
		if p.dish != nil && cause == "" {
			s.judgeSoundPan(who)
		}
	}
}

func (s *state) judgeSoundPan(who int) {
	p := s.cooks[who].pan
	surplus := p.grains.beyond(p.dish.Spices)
	spoilt, args := surplus != Grains{}, game.Object{"surplus": surplus.Notice()}
	s.cooks[who].pan.mourned = spoilt
	switch {
	case p.done():
		s.serve(who, *p.dish, !spoilt)
		if spoilt {
			s.signal(game.CueSpoilt, "no-star", who, args)
		}
	case spoilt && !p.mourned:
		s.signal(game.CueSpoilt, "star-spoilt", who, args)
	}
}
