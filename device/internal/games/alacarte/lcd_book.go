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
	u := ui{p, s.book}
	return []panel.Item{{Label: u.words().Say("book.title"), Choose: u.openBook}}
}

func (u ui) openBook() { u.Open(u.NewMenu(u.words().Say("book.title"), u.bookItems)) }

func (u ui) bookItems() []panel.Item {
	return append(u.tileItems(u.book.Tiles(), u.openTile), panel.Item{Label: u.words().Say("pick.new"), Choose: func() {
		u.askTile(alacarte.DishField(), nil, func(d alacarte.Dish) error {
			err := u.book.Add(d)
			if err == nil {
				u.Close()
				u.TellSaved(u.words().Say("book.saved"))
			}
			return err
		})
	}})
}

func (u ui) openTile(tile alacarte.Dish) {
	// The lists behind still hold the old tile, so the book is opened afresh.
	done := func(err error, said string) error {
		if err == nil {
			u.CloseAll()
			u.openBook()
			u.TellSaved(u.words().Say(said))
		}
		return err
	}
	u.openMenu(u.tileLabel(tile),
		panel.Item{Label: u.words().Say("book.correct"), Choose: func() {
			u.askTile(alacarte.DishField(), tile.Object(), func(d alacarte.Dish) error {
				if err := u.book.Replace(tile, d); err != nil {
					return err
				}
				if fix, inPan := fixForPan(u.Snapshot(), u.book, tile, d); inPan {
					u.CloseAndPlay(fix) // The stove tells how the dish stands now.
					return nil
				}
				return done(nil, "book.saved")
			})
		}},
		panel.Item{Label: u.words().Say("book.delete"), Choose: func() {
			u.Confirm(u.words().Say("book.really-delete"), func() {
				if err := done(u.book.Delete(tile), "book.deleted"); err != nil {
					u.Refuse(u.words().Error(err))
				}
			})
		}})
}

// askTile asks for a tile's figures. An error from keep is shown, and leaves the form open.
func (u ui) askTile(dish game.Field, given game.Object, keep func(alacarte.Dish) error) {
	u.Open(u.NewForm(panel.Form{
		Game: alacarte.Rules{}.Name(), Path: []string{dish.Name}, Given: given,
		Fields: table.EditField(dish.Parts, "colour", u.withOwnColours),
		Done: func(entered game.Object) {
			tile, err := alacarte.ReadDish(entered)
			if err == nil {
				err = keep(tile)
			}
			if err != nil {
				u.Refuse(u.words().Error(err))
			}
		},
	}))
}

// withOwnColours suggests the colours of the owner's tiles before any others.
func (u ui) withOwnColours(colour game.Field) game.Field {
	tiles := slices.Clone(u.book.Tiles())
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
