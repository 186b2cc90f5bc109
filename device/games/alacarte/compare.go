package alacarte

import (
	"fmt"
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
		seat := seatComparison{&c, i + 1, c.was.Players[i], c.now.Players[i]}
		if seat.was.Name != seat.now.Name {
			c.Fact("changed/seat", game.Object{"seat": i + 1, "was": game.Name(seat.was.Name), "now": game.Name(seat.now.Name)})
		}
		seat.dishes("binned", func(v alacarte.View) []alacarte.Dish { return binned(v, i+1) })
		seat.dishes("served", func(v alacarte.View) []alacarte.Dish { return v.Players[i].Tray })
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
	if due := now.DueTurn(); was.DueTurn() != due || was.Phase != now.Phase || was.Log != now.Log {
		instruction := game.Notice{Code: "chore/turn", Args: game.Object{"name": game.Name(now.Players[due.Seat-1].Name), "count": due.Spoons}}
		c.Chores = append(c.Chores, app.ChoreWhile("turn", instruction, now, alacarte.View.DueTurn))
	}
	for spice, left := range now.Shakers.All {
		if left != countOf(was.Shakers, spice) {
			c.Fact("changed/shaker", game.Object{"spice": game.Term(spice), "left": left})
		}
	}
}

// seatComparison is the part of a comparison that is about one player.
type seatComparison struct {
	*comparison
	seat     int
	was, now alacarte.Player
}

// chore adds a chore that is due until a value of the player's changes. It must say how the pieces
// should lie and not how to move them, since they may already be right if only the entry was wrong.
func (s seatComparison) chore(subject, code string, args game.Object, value func(alacarte.Player) any) {
	instruction, ofSeat := game.Notice{Code: "chore/" + code, Args: args}, func(v alacarte.View) any { return value(v.Players[s.seat-1]) }
	s.Chores = append(s.Chores, app.ChoreWhile(fmt.Sprint(subject, " ", s.seat), instruction, s.comparison.now, ofSeat))
}

func (s seatComparison) args() game.Object { return game.Object{"name": game.Name(s.now.Name)} }

func (s seatComparison) dishArgs(d alacarte.Dish) game.Object {
	return s.args().With("dish", d.Notice())
}

// dishes compares a tray, or a player's part of the bin. A tile whose figures were
// mistyped is where it belongs, and the score tells what that changes.
func (s seatComparison) dishes(fate string, of func(alacarte.View) []alacarte.Dish) {
	was, now := faces(of(s.comparison.was)), faces(of(s.comparison.now))
	tell := func(change string, dishes []alacarte.Dish) {
		for _, d := range dishes {
			s.Fact("changed/"+change, s.dishArgs(d))
			subject, instruction := fmt.Sprint(fate, " ", s.seat, " ", d.Colour, " ", d.Name), game.Notice{Code: "chore/" + change, Args: s.dishArgs(d)}
			s.Chores = append(s.Chores, app.ChoreWhile(subject, instruction, s.comparison.now, func(v alacarte.View) int { return len(of(v)) }))
		}
	}
	tell("not-"+fate, recipes.Without(was, now))
	tell(fate, recipes.Without(now, was))
}

func (s seatComparison) score() {
	if s.was.Points != s.now.Points {
		s.Fact("changed/points", s.args().With("was", s.was.Points).With("count", s.now.Points))
	}
	if s.was.Stars != s.now.Stars {
		s.Fact("changed/stars", s.args().With("was", s.was.Stars).With("count", s.now.Stars))
		s.chore("stars", "stars", s.args().With("count", s.now.Stars), func(p alacarte.Player) any { return p.Stars })
	}
}

func (s seatComparison) pan() {
	was, now := s.was, s.now
	if now.Dish == nil {
		if was.Dish != nil {
			s.chore("pan", "empty-pan", s.args(), inPan)
		}
		return
	}
	args := s.dishArgs(*now.Dish)
	sameTile := inPan(was) == inPan(now)
	switch {
	case !sameTile:
		s.chore("pan", "pan", args, inPan)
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

// stove states the heat and the grains whenever the tile is another, since the real ones may
// differ from both states.
func (s seatComparison) stove() {
	was, now := s.was, s.now
	otherTile := inPan(was) != inPan(now)
	if otherTile || was.Heat != now.Heat {
		s.chore("stove", "stove", s.args().With("heat", now.Heat), func(p alacarte.Player) any { return [...]any{inPan(p), p.Heat} })
	}
	if now.Dish != nil && (otherTile || was.Grains != now.Grains) { // A pan with no tile is emptied whole.
		args := s.args().With("grains", now.Grains.Notice()).With("none", now.Grains == alacarte.Grains{})
		s.chore("grains", "grains", args, func(p alacarte.Player) any { return [...]any{inPan(p), p.Grains} })
	}
	if was.Cups != now.Cups {
		s.chore("cups", "cups", s.args().With("count", now.Cups), func(p alacarte.Player) any { return p.Cups })
	}
}

// inPan returns the face of a player's dish, or nil.
func inPan(p alacarte.Player) any {
	if p.Dish == nil {
		return nil
	}
	return face(*p.Dish)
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
