package alacarte

import (
	"slices"
	"strings"

	"souschef/device/panel/lcd"
	"souschef/device/panel/ui"
	"souschef/device/table"
	"souschef/device/text"
	"souschef/game"
	"souschef/game/alacarte"
)

// longestFlatList is the most tiles that are listed without grouping them by colour.
const longestFlatList = 5

// pickMenu lists the tiles that a seat may pick, and then its other options.
func (u gameUI) pickMenu(seat int) *ui.Menu {
	menu := u.NewMenu(u.Say("pick.title", "name", game.Name(u.player(seat).Name)), func() []ui.Item {
		var items []ui.Item
		for _, offer := range u.offersTo(seat, "pick", "crepe", "no-dish") {
			item := u.OfferItem(offer)
			switch {
			case offer.Move.Bool("repeat"):
				item.Choose = func() { u.openMenu(item.Label, u.Say("help.repeat-colour"), u.pickItems(offer)...) }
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
	newTile := slices.IndexFunc(menu.Items(), func(item ui.Item) bool { return item.Label == u.Say("pick.new") })
	menu.Cursor, menu.About = max(newTile-1, 0)/2, u.Say("help.picking")+"\n"+u.Say("help.tiles")
	return menu
}

// confirmEnd returns a function that asks before playing the offer, since having no dish left ends
// the game.
func (u gameUI) confirmEnd(noDish game.Offer) func() {
	return func() { u.ConfirmWith(u.Say("pick.end-game"), u.Say("help.no-dish"), func() { u.PlayOffer(noDish) }) }
}

func (u gameUI) pickItems(pick game.Offer) []ui.Item {
	items := u.tileItems(allowedTiles(u.view(), u.book, pick), func(d alacarte.Dish) { u.PlayOffer(pickTile(pick, d)) })
	return append(items, ui.Item{Label: u.Say("pick.new"), Choose: func() { u.pickNew(pick) }})
}

// pickNew asks for a tile that is not in the book. The book keeps the tile unless the pick is
// undone.
func (u gameUI) pickNew(pick game.Offer) {
	var submit func(alacarte.Dish) error
	form := u.newTileForm(table.Field(pick.Fields, "dish"), u.draft, func(d alacarte.Dish) error { return submit(d) })
	form.cancel = func() {
		*u.draft = blankTile()
		u.Close()
	}
	form.checkColour = func(next func()) {
		probe := blankTile()
		probe.Colour = u.draft.Colour
		if _, _, err := u.Snapshot().State.Apply(pickTile(pick, probe).Move); err == nil {
			submit = u.pickAndAdd(pick)
			next()
			return
		}
		nextWith := func(chosen func(alacarte.Dish) error) func() {
			return func() {
				submit = chosen
				u.Close()
				next()
			}
		}
		u.openMenu(u.Say("tile.served"), u.Say("help.served-colour"),
			ui.Item{Label: u.Say("tile.other-colour"), Choose: u.Close},
			ui.Item{Label: u.Say("tile.for-later"), Choose: nextWith(u.addForLater)},
			ui.Item{Label: u.Say("tile.repeat"), Choose: nextWith(u.pickAndAdd(game.Offer{Move: pick.Move.With("repeat", true)}))})
	}
	form.open()
}

func (u gameUI) pickAndAdd(pick game.Offer) func(alacarte.Dish) error {
	return func(d alacarte.Dish) error {
		if !u.CloseAndPlay(pickTile(pick, d).Move.With("new", true)) {
			return nil
		}
		*u.draft = blankTile()
		return u.book.CheckKept(d)
	}
}

// addForLater adds a tile to the book without picking it.
func (u gameUI) addForLater(d alacarte.Dish) error {
	if err := u.book.Add(d); err != nil {
		return err
	}
	*u.draft = blankTile()
	u.Close()
	u.ReportSaved(u.Say("book.saved"))
	return nil
}

// tileItems returns an item for each tile. If there are many, tiles of the same colour are grouped
// in a submenu.
func (u gameUI) tileItems(tiles []alacarte.Dish, choose func(alacarte.Dish)) []ui.Item {
	flat := func(tiles []alacarte.Dish) []ui.Item {
		items := make([]ui.Item, len(tiles))
		for i, tile := range tiles {
			items[i] = ui.Item{Label: u.tileLabel(tile), Choose: func() { choose(tile) }}
		}
		return items
	}
	if len(tiles) <= longestFlatList {
		return flat(tiles)
	}
	var items []ui.Item
	for _, colour := range coloursOf(tiles) {
		ofColour := slices.DeleteFunc(slices.Clone(tiles), func(d alacarte.Dish) bool { return !d.HasColour(colour) })
		if len(ofColour) == 1 {
			items = append(items, flat(ofColour)...)
			continue
		}
		slices.SortStableFunc(ofColour, func(a, b alacarte.Dish) int { return a.Points - b.Points })
		title := u.words().Term(colour)
		items = append(items, ui.Item{
			Label:  u.words().Say("pick.colour", "colour", title, "count", len(ofColour)),
			Choose: func() { u.ShowMenu(title, u.words().Say("help.tiles"), func() []ui.Item { return flat(ofColour) }) },
		})
	}
	return items
}

// tileLabel returns a tile's menu label, which alternates between its summary, its name and its
// spices.
func (u gameUI) tileLabel(d alacarte.Dish) string {
	labels := []string{u.tileSummary(d)}
	if d.Name != "" {
		labels = append(labels, text.Plain(d.Name))
	}
	if spices := d.Object().Group("spices"); len(spices) > 0 {
		labels = append(labels, u.grainsRowIn(lcd.Size{Columns: u.Size().Columns - 1}, "", spices))
	}
	return u.LabelInTurn(labels...)
}

// tileSummary returns a tile's colour, points and heat. It adds a letter for each grain only if
// nothing else tells the tile from another in the book.
func (u gameUI) tileSummary(d alacarte.Dish) string {
	args := game.Object{"colour": u.words().Term(d.Colour), "points": d.Points, "low": d.Heat[0], "high": d.Heat[1], "spices": ""}
	if slices.ContainsFunc(u.book.Tiles(), func(other alacarte.Dish) bool {
		return other.HasColour(d.Colour) && other.Points == d.Points && other.Heat == d.Heat && other.Spices != d.Spices
	}) {
		args["spices"] = u.grainLetters(d.Spices)
	}
	label := func(id string, args game.Object) string { return strings.TrimSpace(u.words().Fill(id, args)) }
	return lcd.Size{Columns: u.Size().Columns - 1}.FirstThatFits(
		label("tile.label", args),
		label("tile.label", args.With("colour", abbreviate(u.words().Term(d.Colour)))),
		label("tile.label-short", args))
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
