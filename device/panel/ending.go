package panel

import (
	"slices"
	"time"

	"souschef/device/history"
	"souschef/device/panel/lcd"
	"souschef/game"
)

// doubleTap is the time within which a second OK is taken for an accident.
const doubleTap = time.Second

// Ending gives the status screen of a finished game: the verdict, and the offer
// to play again. A game that ended before the last restart opens on the offer.
// The game's own further cards come last.
func (p *Panel) Ending(verdict func() []lcd.Page, more ...Card) Screen {
	log := p.snapshot.News
	fresh := len(log) > 0 && !log[len(log)-1].At.IsZero()
	shown, byKey := p.now, p.pressed.Equal(p.now)
	again := func() {
		if !fresh || !byKey || p.now.Sub(shown) >= doubleTap {
			p.begin(p.parts.History.SetupNow(p.snapshot))
		}
	}
	return p.NewCarousel(func() []Card {
		var cards []Card
		pages := verdict()
		if records := p.parts.History.Records.Of(p.snapshot); len(records) > 0 {
			pages[0][0] = p.InTurn(append([]string{pages[0][0]}, p.sentences(records)...)...)
		}
		for _, page := range pages {
			cards = append(cards, Card{Page: Still(page), OK: again, About: "explain.verdict"})
		}
		players := len(game.Items[string](p.snapshot.Setup, "players"))
		same := Card{Page: p.Saying("same-again", "game", p.Say("title"), "count", players), OK: again, About: "explain.same-again"}
		other := Card{Page: p.Saying("new-game-card"), OK: p.newGame, About: "explain.new-game-card"}
		if fresh {
			return slices.Concat(cards, []Card{same, other}, more)
		}
		return slices.Concat([]Card{same, other}, cards, more)
	})
}

// ToBeat gives the records that the game on the table is up against, once they are found.
func (p *Panel) ToBeat() history.Best { return p.parts.History.Records.ToBeat(p.snapshot) }
