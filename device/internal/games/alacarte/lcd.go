package alacarte

import (
	"fmt"
	"slices"

	"souschef/device/internal/games/alacarte/recipes"
	"souschef/device/internal/panel"
	"souschef/device/internal/text"
	"souschef/game"
	"souschef/game/alacarte"
)

// screens is A la carte on the panel.
type screens struct{ book *recipes.Book }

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
func (s screens) Status(p *panel.Panel) panel.Screen {
	u := ui{p, s.book}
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
	return u.turnScreen()
}

// Menu implements [panel.Game].
func (s screens) Menu(p *panel.Panel) []panel.Item {
	u := ui{p, s.book}
	var items []panel.Item
	for _, seat := range u.view().Picking[min(1, len(u.view().Picking)):] {
		items = append(items, panel.Item{
			Label:  p.Say("pick.title", "name", game.Name(u.player(seat).Name)),
			Choose: func() { p.Open(u.pickMenu(seat)) },
		})
	}
	if u.view().Log != "score" {
		items = append(items, u.coffeeItems()...)
	}
	if u.takesSameRoll() {
		items = append(items, panel.Item{Label: p.Say("same-roll.item"), Choose: u.askSameRoll})
	}
	items = append(items, panel.Item{Label: p.Say("menu.scores"), Choose: func() { p.Read(u.scoreRows()...) }})
	if fixes := u.Snapshot().OffersNamed("fix"); len(fixes) > 0 {
		items = append(items, panel.Item{Label: p.Say("menu.correct"), Choose: func() { u.correct(fixes) }})
	}
	return append(items, p.OfferItems(u.Snapshot().OffersNamed("log"))...)
}

// announced are the notices that the turn's screen does not show, beside all that have a sound.
var announced = []string{"cup", "rescued", "coffee-point", "coffee-season", "coffee-swap", "fix"}

// Announces implements [panel.Game].
func (screens) Announces(notice game.Notice) bool {
	return notice.Cue != "" && notice.Cue != game.CueWon || slices.Contains(announced, notice.Code)
}

// ui is the panel, with helpers for this game's screens.
type ui struct {
	*panel.Panel
	book *recipes.Book
}

// words are this game's even while another is on the table, as the recipe book needs.
func (u ui) words() text.Printer { return u.Words().In(alacarte.Rules{}.Name()) }

func (u ui) view() alacarte.View {
	v, _ := u.Snapshot().View.(alacarte.View)
	return v
}

func (u ui) player(seat int) alacarte.Player { return u.view().Players[seat-1] }

// offersTo gives the offers to one seat that have one of these names.
func (u ui) offersTo(seat int, names ...string) []game.Offer {
	return slices.DeleteFunc(u.Snapshot().OffersNamed(names...), func(o game.Offer) bool { return o.Move.Int("player") != seat })
}

func (u ui) openMenu(title string, items ...panel.Item) {
	u.Open(u.NewMenu(title, panel.Fixed(items...)))
}
