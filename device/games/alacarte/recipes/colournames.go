package recipes

import (
	"io/fs"
	"slices"
	"strings"
	"sync"

	"souschef/device/games/alacarte/messages"
	"souschef/device/text"
	"souschef/game"
	"souschef/game/alacarte"
)

// standardColours are the rules' names for the colours that screens offer.
var standardColours = part(alacarte.DishField(), colour).Options

// coloursByWord maps each translation of a standard colour to that colour. It loads
// every language, so it is built only when some other colour first turns up.
var coloursByWord = sync.OnceValue(func() map[string]string {
	colours := map[string]string{}
	for _, language := range text.NewCatalog(map[string]fs.FS{scope: messages.Files}).Languages() {
		words := language.Printer().ForGame(scope)
		for _, standard := range standardColours {
			colours[colourKey(words.Term(standard))], colours[colourKey(words.LCD().Term(standard))] = standard, standard
		}
	}
	return colours
})

// colourKey folds a word, and drops the optional Japanese or Korean suffix that means "colour".
func colourKey(word string) string { return strings.TrimRight(fold(word), "色색") }

// WithStandardColour returns the tile with a translated colour, such as "赤" or "빨강", changed
// to "red". The rules cannot do this, since stored games must replay as they were played.
func WithStandardColour(d alacarte.Dish) alacarte.Dish {
	if d.Crepe || slices.Contains(standardColours, strings.ToLower(d.Colour)) {
		return d
	}
	if standard, known := coloursByWord()[colourKey(d.Colour)]; known {
		d.Colour = standard
	}
	return d
}

// ReadTile is like [alacarte.ReadDish], but returns the tile as the book would keep it.
func ReadTile(o game.Object) (alacarte.Dish, error) {
	d, err := alacarte.ReadDish(o)
	if err != nil {
		return d, err
	}
	return WithStandardColour(d), nil
}

func withStandardColours(tiles []alacarte.Dish) []alacarte.Dish {
	tiles = slices.Clone(tiles)
	for i, d := range tiles {
		tiles[i] = WithStandardColour(d)
	}
	return tiles
}

// Choices is like [alacarte.View.Choices], but treats a translated colour in the game as the standard one.
func Choices(v alacarte.View, tiles []alacarte.Dish, seat int, repeat bool) []alacarte.Dish {
	v.Players, v.Outcomes = slices.Clone(v.Players), slices.Clone(v.Outcomes)
	for i := range v.Players {
		p := &v.Players[i]
		if p.Tray = withStandardColours(p.Tray); p.Dish != nil {
			p.Dish = new(WithStandardColour(*p.Dish))
		}
	}
	for i := range v.Outcomes {
		v.Outcomes[i].Dish = WithStandardColour(v.Outcomes[i].Dish)
	}
	return v.Choices(tiles, seat, repeat)
}
