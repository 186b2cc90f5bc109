package alacarte_test

import (
	"slices"
	"testing"

	"souschef/game"
	"souschef/game/alacarte"
)

func TestChoicesAreTheTilesLeftAndAllowed(t *testing.T) {
	toast := alacarte.Dish{Colour: "green", Points: 1, Heat: [2]int{1, 2}}
	salad := alacarte.Dish{Colour: "GREEN", Points: 2, Heat: [2]int{0, 1}, Spices: alacarte.Grains{Herbs: 1}}
	soup := alacarte.Dish{Colour: "red", Points: 3, Heat: [2]int{2, 2}}
	book := []alacarte.Dish{toast, salad, soup, soup, soup}

	state, err := alacarte.Rules{}.Start(game.Object{"players": game.List("A", "B")})
	for _, move := range []game.Object{
		{"move": "pick", "player": 1, "dish": toast.Object()},
		{"move": "pick", "player": 2, "dish": soup.Object()},
		{"move": "heat", "player": 1, "die": "1"},
		{"move": "pick", "player": 1, "dish": soup.Object()},
		{"move": "heat", "player": 1, "die": "3"},
		{"move": "bin", "player": 1},
	} {
		if err == nil {
			state, _, err = state.Apply(move)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	v, _ := state.View().(alacarte.View)
	for _, test := range []struct {
		name      string
		got, want []alacarte.Dish
	}{
		{"after serving green", v.Choices(book, 1, false), []alacarte.Dish{soup}},
		{"repeating a colour", v.Choices(book, 1, true), []alacarte.Dish{salad}},
		{"with an empty tray", v.Choices(book, 2, false), []alacarte.Dish{salad, soup}},
	} {
		if !slices.Equal(test.got, test.want) {
			t.Errorf("%s: got %v, want %v", test.name, test.got, test.want)
		}
	}
}
