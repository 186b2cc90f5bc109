package alacarte

import (
	"strings"

	"golang.org/x/text/unicode/norm"

	"souschef/game"
)

const (
	maxHeat = 7
	// maxRecipeGrains is the most grains of one spice that a recipe can ask for, since one
	// more ruins a dish.
	maxRecipeGrains = 2
	maxPoints       = 99
	crepePoints     = 5
)

// Dish is a recipe tile.
type Dish struct {
	Name   string `json:"name,omitempty"`
	Colour string `json:"colour"`
	Points int    `json:"points"`
	// Heat is the lowest and the highest heat at which the dish is done.
	Heat   [2]int `json:"heat"`
	Spices Grains `json:"spices"`
	// Crepe is set for the crêpe, which goes on a tray like a dish but is not a tile.
	Crepe bool `json:"crepe,omitempty"`
}

var crepe = Dish{Points: crepePoints, Heat: [2]int{0, maxHeat - 1}, Crepe: true}

// colourWords are only suggestions. A colour can be any word.
var colourWords = []string{"red", "yellow", "green", "blue", "purple", "orange", "brown", "pink", "white", "grey"}

var (
	colourField = game.Field{Name: "colour", Kind: game.Text, Min: 1, Max: game.MaxName, Options: colourWords, Default: colourWords[0]}
	pointsField = game.Field{Name: "points", Max: maxPoints, Default: 1, Likely: &game.Range{Min: 1, Max: 6}}
)

// DishField returns the field that holds a dish in a move.
func DishField() game.Field {
	return game.Field{Name: "dish", Kind: game.Group, Parts: []game.Field{
		colourField,
		pointsField,
		{Name: "heat", Kind: game.Several, Min: 2, Max: 2, Parts: []game.Field{{Max: maxHeat}}, Default: game.List(1, 1)},
		{Name: "spices", Kind: game.Group, Optional: true, Parts: grainFields(spices[:], maxRecipeGrains)},
		{Name: "name", Kind: game.Text, Optional: true, Max: game.MaxName},
	}}
}

// ReadDish reads a dish from its form in a move, or returns a [*game.RefusalError].
func ReadDish(o game.Object) (Dish, error) {
	if err := DishField().Check(o); err != nil {
		return Dish{}, err
	}
	dish := readDish(o)
	return dish, dish.check()
}

func readDish(o game.Object) Dish {
	d := Dish{Name: o.Text("name"), Colour: o.Text("colour"), Points: o.Int("points"), Spices: readGrains(o.Group("spices"))}
	copy(d.Heat[:], game.Items[int](o, "heat"))
	return d
}

func (d Dish) check() error {
	switch {
	case d.Heat[0] > d.Heat[1]:
		return game.RefuseBecause(game.BadMove, "heat-backwards", game.Object{"low": d.Heat[0], "high": d.Heat[1]})
	case d.Heat[0] == 0 && d.Spices == Grains{}:
		return game.RefuseBecause(game.BadMove, "dish-asks-nothing", nil)
	}
	return nil
}

// Object returns the dish in the form that it has in a move.
func (d Dish) Object() game.Object {
	o := game.Object{"colour": d.Colour, "points": d.Points, "heat": game.List(d.Heat[:]...)}
	if d.Name != "" {
		o["name"] = d.Name
	}
	if d.Spices != (Grains{}) {
		o["spices"] = d.Spices.object()
	}
	return o
}

// HasColour reports whether the dish has a colour, ignoring case and surrounding space.
func (d Dish) HasColour(colour string) bool {
	normalise := func(word string) string { return norm.NFC.String(strings.TrimSpace(word)) }
	return strings.EqualFold(normalise(d.Colour), normalise(colour))
}

// Notice returns the dish's name, for use as an argument of another notice.
func (d Dish) Notice() game.Notice {
	if d.Crepe {
		return game.Notice{Code: "the-crepe"}
	}
	return game.Notice{Code: "dish", Args: game.Object{"dish": d.Name, "colour": game.Term(d.Colour)}}
}

// noticeArgs returns everything that is printed on the tile, as a notice's arguments.
func (d Dish) noticeArgs() game.Object {
	return game.Object{"dish": d.Notice(), "count": d.Points, "low": d.Heat[0], "high": d.Heat[1], "spices": d.Spices.Notice()}
}
