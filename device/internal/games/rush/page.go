package rush

import (
	"embed"
	"io/fs"
	"time"

	"souschef/device/internal/store/settings"
	"souschef/device/internal/web/page"
	"souschef/game"
	"souschef/game/rush"
)

//go:embed page/*.html
var templates embed.FS

//go:embed page/style.css
var style string

// pages implements [page.Game].
type pages struct{ settings *settings.Settings }

// Templates implements [page.Game].
func (pages) Templates() fs.FS { return templates }

// Style implements [page.Game].
func (pages) Style() string { return style }

// playModel is what the template "play" shows. Parts that the phase lacks are empty.
type playModel struct {
	rush.View
	LeftMS, SandMS int
	Checklist      []string
	Summary        []string

	// Main is the phase's one obvious move.
	Main page.Form
	// TimeIsUp is set in a round whose bell was undone, where all that is left is to end it.
	TimeIsUp     bool
	Board        *board
	Till, Office []page.Form
	Cleanup      *cleanupSheet
	Closing      *timerClosing
	// Last is the round just played, if its sums are known, and Pieces what it left to do.
	Last   *account
	Pieces []game.Notice

	// Away are the glasses that were not paid.
	Away     []game.Notice
	Record   string
	Standing standing
	Cards    cardsInPlay
}

// Play implements [page.Game].
func (p pages) Play(scene *page.Scene) any {
	v, _ := scene.Snapshot.View.(rush.View)
	m := playModel{
		View: v, LeftMS: v.RoundS * 1000, SandMS: v.SandS * 1000,
		Till:   scene.Forms(scene.Snapshot.OffersNamed("draw", "tip", "buy")),
		Office: scene.Forms(scene.Snapshot.OffersNamed("clock", "fix", "upgrade", "rehire", "repair")),
		Away:   v.Describe(v.Unpaid...), Standing: standing{v},
	}
	if offer, ok := scene.Snapshot.Offer("start", game.Pause, game.Resume); ok {
		m.Main = scene.Form(offer)
		m.Main.Primary = true
	}
	if offer, ok := scene.Snapshot.Offer("time-up"); ok {
		form, clock := scene.Form(offer), scene.Snapshot.Clock
		if m.TimeIsUp = clock.Elapsed >= clock.Length; m.TimeIsUp {
			form.Primary = true
			m.Main, m.Till, m.Office = form, nil, nil
		} else {
			form.Confirm = scene.Words.Say("page.really-end")
			m.Office = append(m.Office, form)
		}
	}
	switch v.Phase {
	case rush.Action, rush.Paused:
		m.Board, m.LeftMS = newBoard(v), int(scene.Snapshot.Clock.Left(time.Now()).Milliseconds())
		m.Cards.Held = heldCards(scene.Words, v)
	case rush.Cleanup:
		if v.TimerOnly() {
			m.Closing = newTimerClosing(scene, v)
		} else {
			m.Cleanup = newCleanupSheet(scene, v)
		}
	case rush.Over:
		m.Summary, m.Last = scene.Summary(), lastKnownAccount(v)
	case rush.Ready:
		p.beforeRound(scene, &m)
	}
	return m
}

func (p pages) beforeRound(scene *page.Scene, m *playModel) {
	m.Cards, m.Last = p.cardsBeforeRound(scene, m.View), lastKnownAccount(m.View)
	m.Office = append(m.Office, switchToTimer(scene)...)
	if record, found := recordToBeat(m.View, scene.ToBeat); found {
		m.Record = scene.Words.Notice(record)
	}
	if len(m.Settled) == 0 {
		m.Checklist = scene.Checklist(scene.Snapshot.State)
	}
	// A correction of the totals puts the chores out of date.
	if last := m.Last; last != nil && last.Settlement.Coins == m.Coins && last.Settlement.Prestige == m.Prestige {
		m.Pieces = last.chores()
	}
}

func lastKnownAccount(v rush.View) *account {
	if len(v.Settled) == 0 || lastAccount(v).TimerOnly {
		return nil
	}
	return lastAccount(v)
}

// switchToTimer gives the form that gives up the sums, if that is on offer.
func switchToTimer(scene *page.Scene) []page.Form {
	forms := scene.Forms(scene.Snapshot.OffersNamed("log"))
	for i := range forms {
		forms[i].Label, forms[i].Confirm = scene.Words.Say("page.to-timer"), scene.Words.Say("page.really-timer")
	}
	return forms
}
