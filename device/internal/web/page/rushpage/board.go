package rushpage

import (
	"slices"
	"strings"

	"souschef/game/rush"
)

// board is the drawing of the action spaces.
type board struct {
	Paused    bool
	Seats     []owner
	Glasses   []glass
	Locations []location
}

type owner struct {
	Seat int
	Name string
}

type glass struct {
	rush.Glass
	SandMS int
}

type location struct {
	Name   string
	Spaces []space
}

// space is one button: a numbered space, or the whole of a location with no limit.
type space struct {
	Name, Number string
	Broken       bool
	Glasses      []glass
}

func newBoard(v rush.View) *board {
	b := &board{Paused: v.Phase == rush.Paused}
	for i, name := range v.Players {
		b.Seats = append(b.Seats, owner{i + 1, name})
	}
	on := func(here func(at string) bool) []glass {
		var glasses []glass
		for _, g := range v.Glasses {
			if here(g.At) {
				glasses = append(glasses, glass{g, v.SandS * 1000})
			}
		}
		return glasses
	}
	b.Glasses = slices.DeleteFunc(on(func(string) bool { return true }), func(g glass) bool {
		return g.Name == rush.Unnamed || g.Standing == "unhired"
	})
	for _, l := range v.Locations {
		drawn := location{Name: l.Name}
		if l.Spaces == nil {
			drawn.Spaces = []space{{Name: l.Name, Number: "+", Glasses: on(func(at string) bool { return strings.HasPrefix(at, l.Name) })}}
		}
		for _, name := range l.Spaces {
			drawn.Spaces = append(drawn.Spaces, space{
				Name: name, Number: strings.TrimPrefix(name, l.Name+"-"), Broken: slices.Contains(v.Broken, name),
				Glasses: on(func(at string) bool { return at == name }),
			})
		}
		b.Locations = append(b.Locations, drawn)
	}
	return b
}
