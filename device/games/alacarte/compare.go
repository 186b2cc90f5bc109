package alacarte

import (
	"slices"

	"souschef/device/app"
	"souschef/device/games/alacarte/recipes"
	"souschef/game"
	"souschef/game/alacarte"
)

// comparison collects what differs between a game before and after a correction.
type comparison struct {
	app.Changes
	was, now alacarte.View
}

// compare returns the weightiest changes first.
func compare(before, after game.State, _ game.Object) app.Changes {
	var c comparison
	c.was, _ = before.View().(alacarte.View)
	c.now, _ = after.View().(alacarte.View)
	c.ending(after.Summary()[0])
	cooking := c.now.Log == "full"
	for i := range min(len(c.was.Players), len(c.now.Players)) {
		seat := seatComparison{&c.Changes, c.was.Players[i], c.now.Players[i]}
		if seat.was.Name != seat.now.Name {
			c.Fact("changed/seat", game.Object{"seat": i + 1, "was": game.Name(seat.was.Name), "now": game.Name(seat.now.Name)})
		}
		seat.dishes("binned", binned(c.was, i+1), binned(c.now, i+1))
		seat.dishes("served", seat.was.Tray, seat.now.Tray)
		seat.score()
		if cooking {
			seat.pan()
			seat.stove()
		}
	}
	if cooking && c.now.Phase == "play" {
		c.turn()
	}
	return c.Changes
}

func (c *comparison) ending(verdict game.Notice) {
	switch was, now := c.was, c.now; {
	case slices.Equal(was.Winners, now.Winners):
	case now.Phase == "play":
		c.Fact("changed/not-over", nil)
	case was.Phase == "play":
		c.Fact("changed/over", nil)
		fallthrough
	default:
		c.Fact(verdict.Code, verdict.Args)
	}
	if c.was.Log != c.now.Log {
		c.Fact("changed/log", game.Object{"log": game.Term(c.now.Log)})
	}
}

func (c *comparison) turn() {
	was, now := c.was, c.now
	if was.Turn != now.Turn || was.Spoons != now.Spoons || was.Phase != now.Phase || was.Log != now.Log {
		c.Chore("chore/turn", game.Object{"name": game.Name(now.Players[now.Turn-1].Name), "count": now.Spoons})
	}
	for spice, left := range now.Shakers.All {
		if left != countOf(was.Shakers, spice) {
			c.Fact("changed/shaker", game.Object{"spice": game.Term(spice), "left": left})
		}
	}
}

// seatComparison is the part of a comparison that is about one player.
type seatComparison struct {
	*app.Changes
	was, now alacarte.Player
}

func (s seatComparison) args() game.Object { return game.Object{"name": game.Name(s.now.Name)} }

func (s seatComparison) dishArgs(d alacarte.Dish) game.Object {
	return s.args().With("dish", d.Notice())
}

// dishes compares a tray, or a player's part of the bin. A tile whose figures were
// mistyped is where it belongs, and the score tells what that changes.
func (s seatComparison) dishes(fate string, was, now []alacarte.Dish) {
	was, now = faces(was), faces(now)
	for _, d := range recipes.Without(was, now) {
		s.Fact("changed/not-"+fate, s.dishArgs(d))
		s.Chore("chore/not-"+fate, s.dishArgs(d))
	}
	for _, d := range recipes.Without(now, was) {
		s.Fact("changed/"+fate, s.dishArgs(d))
		s.Chore("chore/"+fate, s.dishArgs(d))
	}
}

func (s seatComparison) score() {
	if s.was.Points != s.now.Points {
		s.Fact("changed/points", s.args().With("was", s.was.Points).With("count", s.now.Points))
	}
	if s.was.Stars != s.now.Stars {
		s.Fact("changed/stars", s.args().With("was", s.was.Stars).With("count", s.now.Stars))
		s.give("stars", s.now.Stars-s.was.Stars, s.args())
	}
}

// give adds the chore of handing out so many pieces or, below 0, of taking them back.
func (s seatComparison) give(what string, more int, args game.Object) {
	if more > 0 {
		s.Chore("chore/more-"+what, args.With("count", more))
	} else if more < 0 {
		s.Chore("chore/fewer-"+what, args.With("count", -more))
	}
}

func (s seatComparison) pan() {
	was, now := s.was, s.now
	if now.Dish == nil {
		if was.Dish != nil {
			s.Chore("chore/empty-pan", s.args())
		}
		return
	}
	args := s.dishArgs(*now.Dish)
	sameTile := was.Dish != nil && face(*was.Dish) == face(*now.Dish)
	switch {
	case !sameTile:
		s.Chore("chore/pan", args)
	case *was.Dish != *now.Dish:
		s.Fact("changed/tile", args.With("points", now.Dish.Points).With("low", now.Dish.Heat[0]).With("high", now.Dish.Heat[1]).With("spices", now.Dish.Spices.Notice()))
	}
	switch {
	case was.Ruin == now.Ruin:
	case now.Ruin == "heat":
		s.Fact("changed/burnt", args)
	case now.Ruin != "":
		s.Fact("changed/overspiced", args.With("kind", game.Term(now.Ruin)))
	case sameTile:
		s.Fact("changed/not-ruined", args.With("burnt", was.Ruin == "heat"))
	}
	if sameTile && now.Ruin == "" && was.StarSpoilt != now.StarSpoilt {
		s.Fact("changed/star", args.With("spoilt", now.StarSpoilt))
	}
}

func (s seatComparison) stove() {
	if s.was.Heat != s.now.Heat {
		s.Chore("chore/stove", s.args().With("heat", s.now.Heat))
	}
	if s.now.Dish != nil { // Otherwise the whole pan is to be emptied.
		for kind, count := range s.now.Grains.All {
			s.give("grains", count-countOf(s.was.Grains, kind), s.args().With("kind", game.Term(kind)))
		}
	}
	s.give("cups", s.now.Cups-s.was.Cups, s.args())
}

func binned(v alacarte.View, seat int) []alacarte.Dish {
	var dishes []alacarte.Dish
	for _, outcome := range v.Outcomes {
		if outcome.Seat == seat && outcome.Ruin != "" {
			dishes = append(dishes, outcome.Dish)
		}
	}
	return dishes
}

// face is as much of a dish as players call it by.
func face(d alacarte.Dish) alacarte.Dish {
	return alacarte.Dish{Name: d.Name, Colour: d.Colour, Crepe: d.Crepe}
}

func faces(dishes []alacarte.Dish) []alacarte.Dish {
	all := make([]alacarte.Dish, len(dishes))
	for i, d := range dishes {
		all[i] = face(d)
	}
	return all
}

func countOf(grains alacarte.Grains, wanted string) int {
	for kind, count := range grains.All {
		if kind == wanted {
			return count
		}
	}
	return 0
}
