package alacarte

import (
	"slices"

	"souschef/game"
)

// Outcome is a dish that has left its pan.
type Outcome struct {
	Seat int  `json:"seat"`
	Dish Dish `json:"dish"`
	Star bool `json:"star,omitempty"`
	// Ruin is "" if the dish was served. Otherwise it says why the dish was binned: "heat",
	// or a kind of grain.
	Ruin string `json:"ruin,omitempty"`
	// Heat and Grains are the pan's final values, or zero if only the score was kept.
	Heat   int    `json:"heat"`
	Grains Grains `json:"grains"`
}

// outcomeNode is a node of a linked list. States share its tail, so that adding an
// outcome does not copy the earlier ones.
type outcomeNode struct {
	Outcome
	previous *outcomeNode
}

func (s *state) serve(who int, dish Dish, star bool) {
	c := &s.cooks[who]
	c.tray, c.points = append(slices.Clip(c.tray), dish), c.points+dish.Points
	s.notifyWithCue(game.CueServed, "done", who, game.Object{"dish": dish.Notice(), "count": dish.Points})
	if star {
		c.stars++
		s.notifyWithCue(game.CueStar, "star", who, game.Object{"count": c.stars})
	}
	s.emptyPan(who, Outcome{Dish: dish, Star: star})
}

func (s *state) emptyPan(who int, outcome Outcome) {
	p := &s.cooks[who].pan
	outcome.Seat, outcome.Heat, outcome.Grains = who+1, p.heat, p.grains
	s.lastOutcome, *p = &outcomeNode{outcome, s.lastOutcome}, pan{}
}
