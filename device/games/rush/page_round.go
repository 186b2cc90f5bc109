package rush

import (
	"time"

	"souschef/device/web/page/ui"
	"souschef/game"
	"souschef/game/rush"
)

// roundPicture is the table while the clock runs or is paused.
type roundPicture struct {
	Board               *board
	Dial, Goals, Beside ui.Fragment
}

func newRoundPicture(scene *ui.Scene, v rush.View) *roundPicture {
	beside := besideBoard{
		Till: scene.Snapshot.OffersNamed("draw", "tip", "buy"), Office: scene.Snapshot.OffersNamed(append(officeForms, "time-up")...),
		Cards: rush.View{Sheet: v.Sheet, Bonus: v.Bonus, RoundS: v.RoundS, Wage: v.Wage}, Broken: v.Broken,
	}
	return &roundPicture{newBoard(v), dialFragment(scene, v), goalsFragment(v), ui.FragmentOf("beside-board", beside, newOffice)}
}

// besideBoard is what the office and the cards are drawn from.
type besideBoard struct {
	Till, Office []game.Offer
	Broken       []string
	// Cards has only what tells of them.
	Cards rush.View
}

type office struct {
	Till, Office []ui.Form
	Broken       []string
	Cards        cardsInPlay
}

func newOffice(scene *ui.Scene, b besideBoard) office {
	o := office{scene.Forms(b.Till), scene.Forms(b.Office), b.Broken, cardsInPlay{Held: heldCards(scene.Words, b.Cards)}}
	for i, offer := range b.Office {
		if offer.Move.Name() == "time-up" {
			o.Office[i].Confirm = scene.Words.Say("page.really-end")
		}
	}
	return o
}

// dial is the clock, with the one move that starts or stops it.
type dial struct {
	Phase                          rush.Phase
	Round, Rounds, Staff, WageBill int
	// LeftMS is 0 in a pushed picture of a running clock, which the page's script draws.
	LeftMS, SandMS   int
	Started, Economy bool
	Away             []game.Notice
	Offer            game.Offer
	Main             ui.Form
}

func dialFragment(scene *ui.Scene, v rush.View) ui.Fragment {
	clock := scene.Snapshot.Clock
	d := dial{
		Phase: v.Phase, Round: v.Round, Rounds: v.Rounds, Staff: len(v.Staff), WageBill: v.WageBill,
		SandMS: v.SandS * 1000, Started: clock.Started, Economy: v.Economy, Away: v.Describe(v.Unpaid...),
	}
	if d.Offer, _ = scene.Snapshot.Offer("start", game.Pause, game.Resume); !clock.Running || !scene.Pushed() {
		d.LeftMS = int(clock.Left(time.Now()).Milliseconds())
	}
	return ui.FragmentOf("dial", d, func(scene *ui.Scene, d dial) dial {
		d.Main = scene.Form(d.Offer)
		d.Main.Primary, d.Main.CountIn = true, d.Phase != rush.Action
		return d
	})
}
