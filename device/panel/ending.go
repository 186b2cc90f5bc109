package panel

import (
	"slices"

	"souschef/device/app"
	"souschef/device/history"
	"souschef/device/panel/lcd"
	"souschef/device/panel/ui"
	"souschef/game"
)

// Ending gives the status screen of a finished game: the verdict, and the offer
// to play again. A game that ended before the last restart opens on the offer.
// The game's own further cards come last.
func (p *Panel) Ending(verdict func() []lcd.Page, more ...ui.Card) ui.Screen {
	log := p.snapshot.News
	fresh := len(log) > 0 && !log[len(log)-1].At.IsZero()
	shown, byKey := p.Now(), p.JustPressed()
	again := func() {
		if !fresh || !byKey || p.Now().Sub(shown) >= ui.DoubleTap {
			setups := p.options.App.Setups
			p.showResult(setups.Submit(app.Request{Move: setups.Again(p.snapshot)}))
		}
	}
	return p.NewCarousel(func() []ui.Card {
		var cards []ui.Card
		pages := verdict()
		if records := p.options.History.Records.Of(p.snapshot); len(records) > 0 {
			pages[0][0] = p.InTurn(append([]string{pages[0][0]}, p.sentences(records)...)...)
		}
		for _, page := range pages {
			cards = append(cards, ui.Card{Page: ui.Still(page), OK: again, About: "explain.verdict"})
		}
		players := len(game.Items[string](p.snapshot.Setup, "players"))
		same := ui.Card{Page: p.Saying("same-again", "game", p.Say("title"), "count", players), OK: again, About: "explain.same-again"}
		other := ui.Card{Page: p.Saying("new-game-card"), OK: p.newGame, About: "explain.new-game-card"}
		if fresh {
			return slices.Concat(cards, []ui.Card{same, other}, more)
		}
		return slices.Concat([]ui.Card{same, other}, cards, more)
	})
}

// ToBeat gives the records that the game on the table is up against, once they are found.
func (p *Panel) ToBeat() history.Best { return p.options.History.Records.ToBeat(p.snapshot) }
