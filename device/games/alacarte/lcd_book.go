package alacarte

import (
	"souschef/device/panel"
	"souschef/device/table"
	"souschef/game"
	"souschef/game/alacarte"
)

// ExtraItems implements [panel.ExtraMenu].
func (s screens) ExtraItems(p *panel.Panel) []panel.Item {
	u := ui{p, s}
	return []panel.Item{{Label: u.words().Say("book.title"), Choose: u.openBook}}
}

func (u ui) openBook() {
	menu := u.NewMenu(u.words().Say("book.title"), u.bookItems)
	menu.About = u.words().Say("help.tiles")
	u.Open(menu)
}

func (u ui) bookItems() []panel.Item {
	return append(u.tileItems(u.book.Tiles(), u.openTile), panel.Item{Label: u.words().Say("pick.new"), Choose: func() {
		u.newTileForm(alacarte.DishField(), new(blankTile()), func(d alacarte.Dish) error {
			err := u.book.Add(d)
			if err == nil {
				u.Close()
				u.TellSaved(u.words().Say("book.saved"))
			}
			return err
		}).open()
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
	replace := func(d alacarte.Dish) error {
		if err := u.book.Replace(tile, d); err != nil {
			return err
		}
		if fix, inPan := fixForPan(u.Snapshot(), u.book, tile, d); inPan {
			u.CloseAndPlay(fix) // The stove tells how the dish stands now.
			return nil
		}
		return done(nil, "book.saved")
	}
	u.openMenu(u.tileFigures(tile), u.words().Say("help.book-tile"),
		panel.Item{Label: u.words().Say("book.correct"), Choose: func() { u.newTileForm(alacarte.DishField(), new(tile), replace).open() }},
		panel.Item{Label: u.words().Say("book.delete"), Choose: func() {
			u.confirm(u.words().Say("book.really-delete"), u.words().Say("help.book-tile"), func() {
				if err := done(u.book.Delete(tile), "book.deleted"); err != nil {
					u.Refuse(u.words().Error(err))
				}
			})
		}},
		panel.Item{Label: u.words().Say("book.name"), Choose: func() { u.askName(tile, replace) }})
}

func (u ui) askName(tile alacarte.Dish, keep func(alacarte.Dish) error) {
	dish := alacarte.DishField()
	u.Open(u.NewForm(panel.Form{
		Game: alacarte.Rules{}.Name(), Path: []string{dish.Name}, Given: tile.Object(), Fields: []game.Field{table.Field(dish.Parts, "name")},
		Done: func(entered game.Object) {
			tile.Name = entered.Text("name")
			if err := keep(tile); err != nil {
				u.Refuse(u.words().Error(err))
			}
		},
	}))
}
