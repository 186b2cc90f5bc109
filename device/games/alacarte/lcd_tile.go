package alacarte

import (
	"slices"
	"strconv"

	"souschef/device/panel/lcd"
	"souschef/device/panel/ui"
	"souschef/device/table"
	"souschef/game"
	"souschef/game/alacarte"
	"souschef/hw"
)

// A new tile's numbers start in the middle of their ranges, so that no value is many presses away.
const (
	startPoints   = 3
	startHeat     = 3
	startHeatSpan = 2
)

func blankTile() alacarte.Dish {
	return alacarte.Dish{Points: startPoints, Heat: [2]int{startHeat, startHeat + startHeatSpan}}
}

// tileForm asks for what is printed on a tile, and checks each answer as it is entered.
type tileForm struct {
	gameUI
	ui.Steps
	// tile holds the answers so far, and the values that the other questions start from.
	tile *alacarte.Dish
	// dish is the field that describes a tile.
	dish game.Field
	// checkColour is called once the colour is entered. It may ask a question before it calls next.
	checkColour func(next func())
	// submit is called with the finished tile. If it fails, the error is shown and the form stays open.
	submit func(alacarte.Dish) error
	cancel func()
}

func (u gameUI) newTileForm(dish game.Field, tile *alacarte.Dish, submit func(alacarte.Dish) error) *tileForm {
	return &tileForm{gameUI: u, tile: tile, dish: dish, submit: submit, checkColour: func(next func()) { next() }, cancel: u.Close}
}

func (f *tileForm) open() {
	f.askColour()
	f.Open(&f.Steps)
}

func (f *tileForm) askColour() {
	given := game.Object{}
	if f.tile.Colour != "" {
		given["colour"] = f.tile.Colour
	}
	f.Screen = f.NewForm(ui.Form{
		Game: alacarte.Rules{}.Name(), Path: []string{f.dish.Name}, Given: given, Cancel: f.cancel,
		Fields: []game.Field{f.withOwnColours(table.Field(f.dish.Parts, "colour"))},
		Done: func(entered game.Object) {
			f.tile.Colour = entered.Text("colour")
			f.askColour() // Back from checkColour's question returns to this form.
			f.checkColour(f.askPoints)
		},
	})
}

func (f *tileForm) askPoints() {
	field := table.Field(f.dish.Parts, "points")
	f.Screen = f.newDigitEntry(field, f.tile.Points, f.askColour, func(points int) {
		next := func() {
			f.tile.Points = points
			f.askLowestHeat()
		}
		if field.Unlikely(points) && points != f.tile.Points {
			f.ConfirmWith(f.words().Say("tile.really", "points", points), f.words().Say("help.tile-really"), next)
			return
		}
		next()
	})
}

func (f *tileForm) heatField() game.Field {
	heat := table.Field(f.dish.Parts, "heat").Parts[0]
	heat.Name = "heat"
	return heat
}

func (f *tileForm) askLowestHeat() {
	field, heat := f.heatField(), &f.tile.Heat
	f.Screen = f.newDigitEntry(field, heat[0], f.askPoints, func(low int) {
		*heat = [2]int{low, min(low+heat[1]-heat[0], field.Max)}
		f.askHighestHeat()
	})
}

func (f *tileForm) askHighestHeat() {
	field := f.heatField()
	field.Min = f.tile.Heat[0]
	highest := f.newDigitEntry(field, f.tile.Heat[1], f.askLowestHeat, func(high int) {
		f.tile.Heat[1] = high
		f.askSpice(0)
	})
	highest.args = game.Object{"n": 2}
	f.Screen = highest
}

func (f *tileForm) askSpice(i int) {
	counts := &f.tile.Spices
	count := []*int{&counts.Paprika, &counts.Lemon, &counts.Herbs, &counts.Pepper}[i]
	back, next := f.askHighestHeat, f.finish
	if i > 0 {
		back = func() { f.askSpice(i - 1) }
	}
	if i < len(spices)-1 {
		next = func() { f.askSpice(i + 1) }
	}
	f.Screen = f.newDigitEntry(table.Field(table.Field(f.dish.Parts, "spices").Parts, spices[i]), *count, back, func(n int) {
		*count = n
		next()
	})
}

func (f *tileForm) finish() {
	tile, err := alacarte.ReadDish(f.tile.Object())
	if err == nil {
		err = f.submit(tile)
	}
	if err != nil {
		f.Refuse(f.words().Error(err))
	}
}

// digitEntry asks for a number that nearly always has one digit, so a typed digit needs no OK after
// it. Minus and plus wrap around.
type digitEntry struct {
	gameUI
	field  game.Field
	args   game.Object
	value  int
	cancel func()
	accept func(int)
}

func (u gameUI) newDigitEntry(field game.Field, value int, cancel func(), accept func(int)) *digitEntry {
	return &digitEntry{gameUI: u, field: field, args: game.Object{"n": 1}, value: value, cancel: cancel, accept: accept}
}

func (f *digitEntry) Draw() lcd.Page {
	words := f.words()
	return lcd.Page{words.Prompt(f.args, "dish", f.field.Name), words.Say("tile.keys") + "\t" + strconv.Itoa(f.value), "", words.Say("number-keys")}
}

func (f *digitEntry) Press(key hw.Key) {
	position, typed := key.Position()
	least, most := f.field.Min, f.field.Max
	switch digit := position % 10; {
	case key == hw.KeyBack:
		f.cancel()
	case key == hw.KeyOK:
		f.accept(f.value)
	case !typed:
		f.value = least + key.Cycle(f.value-least, most-least+1)
	case digit < least || digit > most:
		f.Refuse(f.words().Say("refusal.not-in-range", "min", least, "max", most))
	default:
		f.value = digit
		f.accept(digit)
	}
}

func (f *digitEntry) Help() []string {
	return []string{f.words().Help(f.args, "dish", f.field.Name), f.Say("keys.number.whole"), f.SayOfDigits("keys.one-digit"), f.Say("keys.step-back")}
}

// withOwnColours suggests the colours of the owner's tiles before any others.
func (u gameUI) withOwnColours(colour game.Field) game.Field {
	tiles := slices.Clone(u.book.Tiles())
	for _, word := range colour.Options {
		tiles = append(tiles, alacarte.Dish{Colour: word})
	}
	colour.Options = coloursOf(tiles)
	proposed, _ := colour.Default.(string)
	if i := slices.IndexFunc(colour.Options, alacarte.Dish{Colour: proposed}.HasColour); i >= 0 {
		colour.Default = colour.Options[i] // Use the owner's spelling.
	}
	return colour
}
