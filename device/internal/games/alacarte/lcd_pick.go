package alacarte

import (
	"slices"

	"souschef/device/internal/panel"
	"souschef/device/internal/table"
	"souschef/device/internal/text"
	"souschef/game"
	"souschef/game/alacarte"
)

// longestFlatList is the most tiles that are listed without grouping them by colour.
const longestFlatList = 5

// pickMenu offers the tiles that are left and allowed, then the other ways to go on.
func (u ui) pickMenu(seat int) *panel.Menu {
	menu := u.NewMenu(u.Say("pick.title", "name", game.Name(u.player(seat).Name)), func() []panel.Item {
		var items []panel.Item
		for _, offer := range u.offersTo(seat, "pick", "crepe", "no-dish") {
			item := u.OfferItem(offer)
			switch {
			case offer.Move.Bool("repeat"):
				item.Choose = func() { u.openMenu(item.Label, u.pickItems(offer)...) }
			case offer.Move.Name() == "pick":
				items = append(items, u.pickItems(offer)...)
				continue
			case offer.Move.Name() == "no-dish":
				item.Choose = u.confirmEnd(offer)
			}
			items = append(items, item)
		}
		return items
	})
	// Starting in the middle of the tiles needs the fewest presses.
	newTile := slices.IndexFunc(menu.Items(), func(item panel.Item) bool { return item.Label == u.Say("pick.new") })
	menu.Cursor = max(newTile-1, 0) / 2
	return menu
}

// confirmEnd gives an action that asks first, since having no dish left ends the game.
func (u ui) confirmEnd(noDish game.Offer) func() {
	return func() { u.Confirm(u.Say("pick.end-game"), func() { u.Make(noDish) }) }
}

func (u ui) pickItems(pick game.Offer) []panel.Item {
	items := u.tileItems(allowedTiles(u.view(), u.book, pick), func(d alacarte.Dish) { u.Make(pickOf(pick, d)) })
	return append(items, panel.Item{Label: u.Say("pick.new"), Choose: func() { u.pickNew(pick) }})
}

// pickNew enters a tile that the book lacks. The book keeps it while the pick stands.
func (u ui) pickNew(pick game.Offer) {
	u.askTile(table.Field(pick.Fields, "dish"), nil, func(d alacarte.Dish) error {
		if !u.CloseAndPlay(pickOf(pick, d).Move.With("new", true)) {
			return nil
		}
		return u.book.CheckKept(d)
	})
}

// tileItems lists tiles or, if they are many, the colours that have several.
func (u ui) tileItems(tiles []alacarte.Dish, choose func(alacarte.Dish)) []panel.Item {
	flat := func(tiles []alacarte.Dish) []panel.Item {
		items := make([]panel.Item, len(tiles))
		for i, tile := range tiles {
			items[i] = panel.Item{Label: u.tileLabel(tile), Choose: func() { choose(tile) }}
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
		title := u.words().Term(colour)
		items = append(items, panel.Item{
			Label:  u.words().Say("pick.colour", "colour", title, "count", len(ofColour)),
			Choose: func() { u.Open(u.NewMenu(title, func() []panel.Item { return flat(ofColour) })) },
		})
	}
	return items
}

// tileLabel gives what is printed on a tile, in turn with its name if it has one.
func (u ui) tileLabel(d alacarte.Dish) string {
	args := game.Object{
		"colour": abbreviate(u.words().Term(d.Colour)), "points": d.Points, "low": d.Heat[0], "high": d.Heat[1], "spices": u.letters(d.Spices),
	}
	label := u.words().Fill("tile.label", args)
	if !u.Size().Fits(">" + label) {
		label = u.words().Fill("tile.label-short", args)
	}
	if d.Name == "" {
		return label
	}
	return u.LabelInTurn(label, text.Plain(d.Name))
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
