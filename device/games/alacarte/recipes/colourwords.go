package recipes

import (
	"io/fs"
	"slices"
	"strings"
	"sync"

	"souschef/device/games/alacarte/messages"
	"souschef/device/text"
	"souschef/game/alacarte"
)

// chipColours are the rules' own words for the colours that screens offer.
var chipColours = part(alacarte.DishField(), colour).Options

// chipsByWord has each chip's colour by its word in every language. It loads them
// all, so it waits for the first colour that is no chip's.
var chipsByWord = sync.OnceValue(func() map[string]string {
	chips := map[string]string{}
	for _, language := range text.NewCatalog(map[string]fs.FS{scope: messages.Files}).Languages() {
		words := language.Printer().ForGame(scope)
		for _, chip := range chipColours {
			chips[colourKey(words.Term(chip))], chips[colourKey(words.LCD().Term(chip))] = chip, chip
		}
	}
	return chips
})

// colourKey drops the ending "colour", with which Japanese and Korean may write any of them.
func colourKey(word string) string { return strings.TrimRight(fold(word), "色색") }

// WithChipColour gives a tile whose colour is "赤" or "빨강" the colour "red". The rules
// compare colours as words, and must go on doing so for the sake of stored games.
func WithChipColour(d alacarte.Dish) alacarte.Dish {
	if d.Crepe || slices.Contains(chipColours, strings.ToLower(d.Colour)) {
		return d
	}
	if chip, known := chipsByWord()[colourKey(d.Colour)]; known {
		d.Colour = chip
	}
	return d
}

func withChipColours(tiles []alacarte.Dish) []alacarte.Dish {
	tiles = slices.Clone(tiles)
	for i, d := range tiles {
		tiles[i] = WithChipColour(d)
	}
	return tiles
}

// Choices is [alacarte.View.Choices] for a book's tiles, whose colours the game may have in other words.
func Choices(v alacarte.View, tiles []alacarte.Dish, seat int, repeat bool) []alacarte.Dish {
	v.Players, v.Outcomes = slices.Clone(v.Players), slices.Clone(v.Outcomes)
	for i := range v.Players {
		p := &v.Players[i]
		if p.Tray = withChipColours(p.Tray); p.Dish != nil {
			p.Dish = new(WithChipColour(*p.Dish))
		}
	}
	for i := range v.Outcomes {
		v.Outcomes[i].Dish = WithChipColour(v.Outcomes[i].Dish)
	}
	return v.Choices(tiles, seat, repeat)
}
