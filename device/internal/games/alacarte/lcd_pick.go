package alacarte

import (
	"slices"

	"souschef/device/internal/panel"
	"souschef/device/internal/table"
	"souschef/device/internal/text"
	"souschef/game"
	"souschef/game/alacarte"
)

// longestFlatList is how many tiles are listed before they go by colour.
const longestFlatList = 5

// pickMenu offers the tiles that are left and allowed, then the other ways to go on.
func (c counter) pickMenu(seat int) *panel.Menu {
	menu := c.NewMenu(c.Say("pick.title", "name", game.Name(c.player(seat).Name)), func() []panel.Item {
		var items []panel.Item
		for _, offer := range c.offersTo(seat, "pick", "crepe", "no-dish") {
			item := c.OfferItem(offer)
			switch {
			case offer.Move.Bool("repeat"):
				item.Choose = func() { c.openMenu(item.Label, c.pickItems(offer)...) }
			case offer.Move.Name() == "pick":
				items = append(items, c.pickItems(offer)...)
				continue
			case offer.Move.Name() == "no-dish":
				item.Choose = c.endingGame(offer)
			}
			items = append(items, item)
		}
		return items
	})
	// From the middle of the tiles, each is the fewest presses away.
	newTile := slices.IndexFunc(menu.Items(), func(item panel.Item) bool { return item.Label == c.Say("pick.new") })
	menu.Cursor = max(newTile-1, 0) / 2
	return menu
}

// endingGame gives an action that asks first, since having no dish left ends the game.
func (c counter) endingGame(noDish game.Offer) func() {
	return func() { c.Confirm(c.Say("pick.end-game"), func() { c.Make(noDish) }) }
}

func (c counter) pickItems(pick game.Offer) []panel.Item {
	items := c.tileItems(allowedTiles(c.view(), c.book, pick), func(d alacarte.Dish) { c.Make(pickOf(pick, d)) })
	return append(items, panel.Item{Label: c.Say("pick.new"), Choose: func() { c.pickNew(pick) }})
}

// pickNew enters a tile that the book lacks, and keeps it once the rules take it.
func (c counter) pickNew(pick game.Offer) {
	c.askTile(table.Field(pick.Fields, "dish"), nil, func(d alacarte.Dish) error {
		if !c.CloseAndPlay(pickOf(pick, d).Move) {
			return nil
		}
		return c.book.Add(d)
	})
}

// tileItems lists tiles or, if they are many, the colours that have several.
func (c counter) tileItems(tiles []alacarte.Dish, choose func(alacarte.Dish)) []panel.Item {
	flat := func(tiles []alacarte.Dish) []panel.Item {
		items := make([]panel.Item, len(tiles))
		for i, tile := range tiles {
			items[i] = panel.Item{Label: c.tileLabel(tile), Choose: func() { choose(tile) }}
		}
		return items
	}
	if len(tiles) <= longestFlatList {
		return flat(tiles)
	}
	var items []panel.Item
	for _, colour := range coloursOf(tiles) {
		ofColour := slices.DeleteFunc(slices.Clone(tiles), func(d alacarte.Dish) bool { return !d.HasColour(colour) })
		if len(ofColour) == 1 {
			items = append(items, flat(ofColour)...)
			continue
		}
		slices.SortStableFunc(ofColour, func(a, b alacarte.Dish) int { return a.Points - b.Points })
		title := c.words().Term(colour)
		items = append(items, panel.Item{
			Label:  c.words().Say("pick.colour", "colour", title, "count", len(ofColour)),
			Choose: func() { c.Open(c.NewMenu(title, func() []panel.Item { return flat(ofColour) })) },
		})
	}
	return items
}

// tileLabel gives what is printed on a tile, in turn with its name if it has one.
func (c counter) tileLabel(d alacarte.Dish) string {
	args := game.Object{
		"colour": abbreviate(c.words().Term(d.Colour)), "points": d.Points, "low": d.Heat[0], "high": d.Heat[1], "spices": c.letters(d.Spices),
	}
	label := c.words().Fill("tile.label", args)
	if !c.Size().Fits(">" + label) {
		label = c.words().Fill("tile.label-short", args)
	}
	if d.Name == "" {
		return label
	}
	return c.LabelInTurn(label, text.Plain(d.Name))
}

func coloursOf(tiles []alacarte.Dish) []string {
	var colours []string
	for _, tile := range tiles {
		if !slices.ContainsFunc(colours, tile.HasColour) {
			colours = append(colours, tile.Colour)
		}
	}
	return colours
}
