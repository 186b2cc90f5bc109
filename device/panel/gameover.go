package panel

import (
	"slices"

	"souschef/device/app"
	"souschef/device/history"
	"souschef/device/panel/lcd"
	"souschef/device/panel/ui"
	"souschef/game"
)

// GameOverScreen returns the status screen of a finished game: the verdict, the offer to play
// again, and then any more cards. If the game ended before the last restart, the offer comes first.
func (p *Panel) GameOverScreen(verdict func() []lcd.Page, more ...ui.Card) ui.Screen {
	news := p.snapshot.Events
	endedSinceRestart := len(news) > 0 && !news[len(news)-1].At.IsZero()
	shownAt, endedByKey := p.Now(), p.JustPressed()
	again := func() {
		// A double tap on the key that ended the game must not start the next.
		if !endedSinceRestart || !endedByKey || p.Now().Sub(shownAt) >= ui.DoubleTap {
			setups := p.options.App.Setups
			p.showResult(setups.Submit(app.Request{Move: setups.Again(p.snapshot)}))
		}
	}
	return p.NewCarousel(func() []ui.Card {
		var cards []ui.Card
		pages := verdict()
		if records := p.options.History.Records.Of(p.snapshot); len(records) > 0 {
			pages[0][0] = p.InTurn(append([]string{pages[0][0]}, p.noticeTexts(records)...)...)
		}
		for _, page := range pages {
			cards = append(cards, ui.Card{Page: ui.Still(page), OK: again, About: "explain.verdict"})
		}
		players := len(game.Items[string](p.snapshot.Setup, "players"))
		same := ui.Card{Page: p.Saying("same-again", "game", p.Say("title"), "count", players), OK: again, About: "explain.same-again"}
		other := ui.Card{Page: p.Saying("new-game-card"), OK: p.newGame, About: "explain.new-game-card"}
		if endedSinceRestart {
			return slices.Concat(cards, []ui.Card{same, other}, more)
		}
		return slices.Concat([]ui.Card{same, other}, cards, more)
	})
}

// RecordsToBeat returns the records of games like the one in play. It is empty until they have been
// looked up.
func (p *Panel) RecordsToBeat() history.Best { return p.options.History.Records.ToBeat(p.snapshot) }
