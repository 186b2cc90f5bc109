package alacarte

import (
	"fmt"
	"slices"

	"souschef/device/games/alacarte/recipes"
	"souschef/device/panel"
	"souschef/device/panel/ui"
	"souschef/device/text"
	"souschef/game"
	"souschef/game/alacarte"
)

// screens is A la carte on the panel.
type screens struct {
	book *recipes.Book
	// draft is the new tile that is being picked. It outlasts its form, which a phone's move may close.
	draft *alacarte.Dish
}

// Stage implements [panel.Game]. What is half entered belongs to one player, so
// each turn and each pick is a stage.
func (screens) Stage(view any) string {
	v, _ := view.(alacarte.View)
	if v.Phase == "over" { // A dish of the same roll brings a new verdict.
		return fmt.Sprint(v.Phase, len(v.Outcomes))
	}
	return fmt.Sprint(v.Phase, v.Log, v.Turn, v.Picking)
}

// Status implements [panel.Game].
func (s screens) Status(p *panel.Panel) ui.Screen {
	u := gameUI{p, s}
	switch v := u.view(); {
	case v.Phase == "over":
		return u.endingScreen()
	case v.Log == "score":
		return u.scoreScreen()
	case len(v.Picking) > 0:
		menu := u.pickMenu(v.Picking[0])
		menu.Cancel = p.Undo
		return menu
	}
	return turn{u}
}

// Menu implements [panel.Game].
func (s screens) Menu(p *panel.Panel) []ui.Item {
	u := gameUI{p, s}
	var items []ui.Item
	for _, seat := range u.view().Picking[min(1, len(u.view().Picking)):] {
		items = append(items, ui.Item{
			Label:  p.Say("pick.title", "name", game.Name(u.player(seat).Name)),
			Choose: func() { p.Open(u.pickMenu(seat)) },
		})
	}
	if u.view().Log != "score" {
		items = append(items, u.coffeeItems()...)
	}
	if u.takesSameRoll() {
		items = append(items, ui.Item{Label: p.Say("same-roll.item"), Choose: u.askSameRoll})
	}
	items = append(items, ui.Item{Label: p.Say("menu.scores"), Choose: u.openPans})
	if fixes := u.Snapshot().OffersNamed("fix"); len(fixes) > 0 {
		items = append(items, ui.Item{Label: p.Say("menu.correct"), Choose: func() { u.correct(fixes) }})
	}
	return append(items, p.OfferItems(u.Snapshot().OffersNamed("log"))...)
}

// announced are the notices that the turn's screen does not show, beside all that have a sound.
var announced = []string{"cup", "rescued", "coffee-point", "coffee-season", "coffee-swap", "crepe-ends-turn", "fix"}

// Announces implements [panel.Game].
func (screens) Announces(notice game.Notice) bool {
	return notice.Cue != "" && notice.Cue != game.CueWon || slices.Contains(announced, notice.Code)
}

// gameUI is the panel, with helpers for this game's screens.
type gameUI struct {
	*panel.Panel
	screens
}

// words are this game's even while another is on the table, as the recipe book needs.
func (u gameUI) words() text.Printer { return u.Words().ForGame(alacarte.Rules{}.Name()) }

func (u gameUI) view() alacarte.View {
	v, _ := u.Snapshot().View.(alacarte.View)
	return v
}

func (u gameUI) player(seat int) alacarte.Player { return u.view().Players[seat-1] }

// offersTo gives the offers to one seat that have one of these names.
func (u gameUI) offersTo(seat int, names ...string) []game.Offer {
	return slices.DeleteFunc(u.Snapshot().OffersNamed(names...), func(o game.Offer) bool { return o.Move.Int("player") != seat })
}

// newMenu gives a menu of fixed items, with the text that explains it.
func (u gameUI) newMenu(title, about string, items ...ui.Item) *ui.Menu {
	menu := u.NewMenu(title, ui.Fixed(items...))
	menu.About = about
	return menu
}

func (u gameUI) openMenu(title, about string, items ...ui.Item) *ui.Menu {
	menu := u.newMenu(title, about, items...)
	u.Open(menu)
	return menu
}
