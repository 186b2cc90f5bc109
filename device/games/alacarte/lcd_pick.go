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

// pickMenu offers the tiles that are left and allowed, then the other ways to go on.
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

// confirmEnd gives an action that asks first, since having no dish left ends the game.
func (u gameUI) confirmEnd(noDish game.Offer) func() {
	return func() { u.ConfirmWith(u.Say("pick.end-game"), u.Say("help.no-dish"), func() { u.Make(noDish) }) }
}

func (u gameUI) pickItems(pick game.Offer) []ui.Item {
	items := u.tileItems(allowedTiles(u.view(), u.book, pick), func(d alacarte.Dish) { u.Make(pickOf(pick, d)) })
	return append(items, ui.Item{Label: u.Say("pick.new"), Choose: func() { u.pickNew(pick) }})
}

// pickNew enters a tile that the book lacks. The book keeps it while the pick stands.
func (u gameUI) pickNew(pick game.Offer) {
	var keep func(alacarte.Dish) error
	form := u.newTileForm(table.Field(pick.Fields, "dish"), u.draft, func(d alacarte.Dish) error { return keep(d) })
	form.cancel = func() {
		*u.draft = blankTile()
		u.Close()
	}
	form.checkColour = func(goOn func()) {
		probe := blankTile()
		probe.Colour = u.draft.Colour
		if _, _, err := u.Snapshot().State.Apply(pickOf(pick, probe).Move); err == nil {
			keep = u.pickAndKeep(pick)
			goOn()
			return
		}
		goOnWith := func(chosen func(alacarte.Dish) error) func() {
			return func() {
				keep = chosen
				u.Close()
				goOn()
			}
		}
		u.openMenu(u.Say("tile.served"), u.Say("help.served-colour"),
			ui.Item{Label: u.Say("tile.other-colour"), Choose: u.Close},
			ui.Item{Label: u.Say("tile.for-later"), Choose: goOnWith(u.keepForLater)},
			ui.Item{Label: u.Say("tile.repeat"), Choose: goOnWith(u.pickAndKeep(game.Offer{Move: pick.Move.With("repeat", true)}))})
	}
	form.open()
}

func (u gameUI) pickAndKeep(pick game.Offer) func(alacarte.Dish) error {
	return func(d alacarte.Dish) error {
		if !u.CloseAndPlay(pickOf(pick, d).Move.With("new", true)) {
			return nil
		}
		*u.draft = blankTile()
		return u.book.CheckKept(d)
	}
}

// keepForLater puts a tile that cannot be picked now in the book.
func (u gameUI) keepForLater(d alacarte.Dish) error {
	if err := u.book.Add(d); err != nil {
		return err
	}
	*u.draft = blankTile()
	u.Close()
	u.TellSaved(u.Say("book.saved"))
	return nil
}

// tileItems lists tiles or, if they are many, the colours that have several.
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
			Label: u.words().Say("pick.colour", "colour", title, "count", len(ofColour)),
			Choose: func() {
				menu := u.NewMenu(title, func() []ui.Item { return flat(ofColour) })
				menu.About = u.words().Say("help.tiles")
				u.Open(menu)
			},
		})
	}
	return items
}

// tileLabel gives what is printed on a tile, in turn with its name and its spices in words.
func (u gameUI) tileLabel(d alacarte.Dish) string {
	labels := []string{u.tileFigures(d)}
	if d.Name != "" {
		labels = append(labels, text.Plain(d.Name))
	}
	if spices := d.Object().Group("spices"); len(spices) > 0 {
		labels = append(labels, u.grainsIn(lcd.Size{Columns: u.Size().Columns - 1}, "", spices))
	}
	return u.LabelInTurn(labels...)
}

// tileFigures has a letter for each grain only where nothing else tells two tiles apart.
func (u gameUI) tileFigures(d alacarte.Dish) string {
	args := game.Object{"colour": u.words().Term(d.Colour), "points": d.Points, "low": d.Heat[0], "high": d.Heat[1], "spices": ""}
	if slices.ContainsFunc(u.book.Tiles(), func(other alacarte.Dish) bool {
		return other.HasColour(d.Colour) && other.Points == d.Points && other.Heat == d.Heat && other.Spices != d.Spices
	}) {
		args["spices"] = u.letters(d.Spices)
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
