package alacarte

import (
	"slices"

	"souschef/device/internal/history"
	"souschef/game/alacarte"
)

// mostCourses is twice as many tiles as the game comes with.
const mostCourses = 40

// course is one dish's way through its pan.
type course struct {
	// Outcome has only the seat and the dish until it has left.
	alacarte.Outcome
	left     bool
	readings []reading
}

type reading struct {
	heat   int
	grains alacarte.Grains
}

// note keeps only changes, since most moves are at other stoves.
func (c *course) note(r reading) {
	if len(c.readings) == 0 || c.readings[len(c.readings)-1] != r {
		c.readings = append(c.readings, r)
	}
}

// follow gives the dishes in the order in which they were picked, for as long as
// pans were logged. It reports whether it stopped short because there were too many.
func follow(steps []history.Step) (courses []*course, cut bool) {
	outcomesSeen := 0
	cooking := map[int]*course{}
	for _, step := range steps {
		after, _ := step.State.View().(alacarte.View)
		if after.Log != "full" {
			break
		}
		if step.What.Code == "coffee-swap" {
			a, b := step.Move.Int("player"), step.Move.Int("rival")
			cooking[a], cooking[b] = cooking[b], cooking[a]
		}
		for _, outcome := range after.Outcomes[outcomesSeen:] {
			if c := cooking[outcome.Seat]; c != nil {
				c.Outcome, c.left = outcome, true
				c.note(reading{outcome.Heat, outcome.Grains})
				delete(cooking, outcome.Seat)
			}
		}
		for i, p := range after.Players {
			seat := i + 1
			if p.Dish == nil {
				continue
			}
			if cooking[seat] == nil {
				cooking[seat] = &course{}
				courses = append(courses, cooking[seat])
			}
			cooking[seat].Seat, cooking[seat].Dish = seat, *p.Dish
			cooking[seat].note(reading{p.Heat, p.Grains})
		}
		if len(courses) > mostCourses {
			// The fate of those still in a pan is not known from here.
			return slices.DeleteFunc(courses, func(c *course) bool { return !c.left }), true
		}
		outcomesSeen = len(after.Outcomes)
	}
	return courses, false
}
