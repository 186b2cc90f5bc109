package rush

import (
	"slices"
	"strings"

	"souschef/game/rush"
)

// board is the model of the action spaces.
type board struct {
	Paused    bool
	Owners    []owner
	Locations []location
	Unnamed   unnamedGlasses
}

// unnamedGlasses are taken back by where they stand, since they cannot be tapped by name.
type unnamedGlasses struct {
	Paused bool
	At     []string
}

// owner is a player with their glasses or, with no name, the helpers.
type owner struct {
	Name    string
	Glasses []glass
}

// glass copies fields from [rush.Glass] instead of embedding it, since templates are slow to reach promoted fields.
type glass struct {
	Name, Standing, Tint string
	// Owner is "" for a helper. Number tells one owner's glasses apart, and is 0 for an unnamed one.
	Owner                         string
	Seat, Number, EmptyMS, SandMS int
}

type location struct {
	Name   string
	Paused bool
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
	where := func(holds func(rush.Glass) bool) []glass {
		var glasses []glass
		for _, g := range v.Glasses {
			if holds(g) {
				glasses = append(glasses, glass{
					Name: g.Name, Standing: g.Standing, Tint: tint(g.Colour), Owner: ownerOf(v, g),
					Seat: g.Seat, Number: v.Labels[g.Name].Args.Int("number"), EmptyMS: g.EmptyMS, SandMS: v.SandS * 1000,
				})
			}
		}
		return glasses
	}
	addOwner := func(seat int, name string) {
		hired := where(func(g rush.Glass) bool { return g.Seat == seat && g.Name != rush.Unnamed && g.Standing != "unhired" })
		if len(hired) > 0 {
			b.Owners = append(b.Owners, owner{name, hired})
		}
	}
	for i, name := range v.Players {
		addOwner(i+1, name)
	}
	addOwner(0, "")
	for _, l := range v.Locations {
		drawn := location{Name: l.Name, Paused: b.Paused}
		numbered := l.Spaces
		if numbered == nil { // A location with no limit has one button, and another for each broken space.
			numbered = slices.DeleteFunc(slices.Clone(v.Broken), func(at string) bool { return !strings.HasPrefix(at, l.Name) })
			rest := where(func(g rush.Glass) bool { return strings.HasPrefix(g.At, l.Name) && !slices.Contains(numbered, g.At) })
			drawn.Spaces = []space{{Name: l.Name, Number: "+", Glasses: rest}}
		}
		for _, name := range numbered {
			drawn.Spaces = append(drawn.Spaces, space{
				Name: name, Number: strings.TrimPrefix(name, l.Name+"-"), Broken: slices.Contains(v.Broken, name),
				Glasses: where(func(g rush.Glass) bool { return g.At == name }),
			})
		}
		b.Locations = append(b.Locations, drawn)
	}
	b.Unnamed.Paused = b.Paused
	for _, g := range v.Glasses {
		if g.Name == rush.Unnamed && !slices.Contains(b.Unnamed.At, g.At) {
			b.Unnamed.At = append(b.Unnamed.At, g.At)
		}
	}
	slices.Sort(b.Unnamed.At)
	return b
}
