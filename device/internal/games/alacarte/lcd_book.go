package alacarte

import (
	"slices"

	"souschef/device/internal/panel"
	"souschef/device/internal/table"
	"souschef/game"
	"souschef/game/alacarte"
)

// ExtraItems implements [panel.ExtraMenu].
func (s screens) ExtraItems(p *panel.Panel) []panel.Item {
	c := counter{p, s.book}
	return []panel.Item{{Label: c.words().Say("book.title"), Choose: c.openBook}}
}

func (c counter) openBook() { c.Open(c.NewMenu(c.words().Say("book.title"), c.bookItems)) }

func (c counter) bookItems() []panel.Item {
	return append(c.tileItems(c.book.Tiles(), c.openTile), panel.Item{Label: c.words().Say("pick.new"), Choose: func() {
		c.askTile(alacarte.DishField(), nil, func(d alacarte.Dish) error {
			err := c.book.Add(d)
			if err == nil {
				c.Close()
				c.TellSaved(c.words().Say("book.saved"))
			}
			return err
		})
	}})
}

func (c counter) openTile(tile alacarte.Dish) {
	// The lists behind still hold the old tile, so the book is opened afresh.
	done := func(err error, said string) error {
		if err == nil {
			c.CloseAll()
			c.openBook()
			c.TellSaved(c.words().Say(said))
		}
		return err
	}
	c.openMenu(c.tileLabel(tile),
		panel.Item{Label: c.words().Say("book.correct"), Choose: func() {
			c.askTile(alacarte.DishField(), tile.Object(), func(d alacarte.Dish) error { return done(c.book.Replace(tile, d), "book.saved") })
		}},
		panel.Item{Label: c.words().Say("book.delete"), Choose: func() {
			c.Confirm(c.words().Say("book.really-delete"), func() {
				if err := done(c.book.Delete(tile), "book.deleted"); err != nil {
					c.Refuse(c.words().Error(err))
				}
			})
		}})
}

// askTile asks for a tile's figures. An error from keep is shown, and leaves the form open.
func (c counter) askTile(dish game.Field, given game.Object, keep func(alacarte.Dish) error) {
	c.Open(c.NewForm(panel.Form{
		Game: alacarte.Rules{}.Name(), Path: []string{dish.Name}, Given: given,
		Fields: table.EditField(dish.Parts, "colour", c.withOwnColours),
		Done: func(entered game.Object) {
			tile, err := alacarte.ReadDish(entered)
			if err == nil {
				err = keep(tile)
			}
			if err != nil {
				c.Refuse(c.words().Error(err))
			}
		},
	}))
}

// withOwnColours suggests the colours of the owner's tiles before any others.
func (c counter) withOwnColours(colour game.Field) game.Field {
	tiles := slices.Clone(c.book.Tiles())
	for _, word := range colour.Options {
		tiles = append(tiles, alacarte.Dish{Colour: word})
	}
	colour.Options = coloursOf(tiles)
	proposed, _ := colour.Default.(string)
	if i := slices.IndexFunc(colour.Options, alacarte.Dish{Colour: proposed}.HasColour); i >= 0 {
		colour.Default = colour.Options[i] // As the owner spells it.
	}
	return colour
}
