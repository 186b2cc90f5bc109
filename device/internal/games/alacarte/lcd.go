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
	return fmt.Sprint(v.Phase, v.Log, v.Turn, v.Picking)
}

// Status implements [panel.Game].
func (s screens) Status(p *panel.Panel) panel.Screen {
	c := counter{p, s.book}
	switch v := c.view(); {
	case v.Phase == "over":
		return p.Ending(c.verdict)
	case v.Log == "score":
		return c.scoreScreen()
	case len(v.Picking) > 0:
		menu := c.pickMenu(v.Picking[0])
		menu.Cancel = p.Undo
		return menu
	}
	return c.turnScreen()
}

// Menu implements [panel.Game].
func (s screens) Menu(p *panel.Panel) []panel.Item {
	c := counter{p, s.book}
	var items []panel.Item
	for _, seat := range c.view().Picking[min(1, len(c.view().Picking)):] {
		items = append(items, panel.Item{
			Label:  p.Say("pick.title", "name", game.Name(c.player(seat).Name)),
			Choose: func() { p.Open(c.pickMenu(seat)) },
		})
	}
	if c.view().Log != "score" {
		items = append(items, c.coffeeItems()...)
	}
	items = append(items, panel.Item{Label: p.Say("menu.scores"), Choose: func() { p.Read(c.scoreRows()...) }})
	if fixes := c.Snapshot().OffersNamed("fix"); len(fixes) > 0 {
		items = append(items, panel.Item{Label: p.Say("menu.correct"), Choose: func() { c.correct(fixes) }})
	}
	return append(items, p.OfferItems(c.Snapshot().OffersNamed("log"))...)
}

// announced are the notices that the turn's screen does not show, beside all that have a sound.
var announced = []string{"cup", "rescued", "coffee-point", "coffee-season", "coffee-swap", "fix"}

// Announces implements [panel.Game].
func (screens) Announces(notice game.Notice) bool {
	return notice.Cue != "" && notice.Cue != game.CueWon || slices.Contains(announced, notice.Code)
}

// counter is the panel as A la carte sees it.
type counter struct {
	*panel.Panel
	book *recipes.Book
}

// words are this game's even while another is on the table, as the recipe book needs.
func (c counter) words() text.Printer { return c.Words().In(alacarte.Rules{}.Name()) }

func (c counter) view() alacarte.View {
	v, _ := c.Snapshot().View.(alacarte.View)
	return v
}

func (c counter) player(seat int) alacarte.Player { return c.view().Players[seat-1] }

// offersTo gives the offers to one seat that have one of these names.
func (c counter) offersTo(seat int, names ...string) []game.Offer {
	return slices.DeleteFunc(c.Snapshot().OffersNamed(names...), func(o game.Offer) bool { return o.Move.Int("player") != seat })
}

func (c counter) openMenu(title string, items ...panel.Item) {
	c.Open(c.NewMenu(title, panel.Fixed(items...)))
}
