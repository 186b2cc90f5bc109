package rush

import (
	"embed"
	"io/fs"
	"time"

	"souschef/device/internal/web/page"
	"souschef/game"
	"souschef/game/rush"
)

//go:embed page/*.html
var templates embed.FS

//go:embed page/style.css
var style string

// pages implements [page.Game].
type pages struct{}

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
	// Last is the round just played, if there is one.
	Last *account
}

// Play implements [page.Game].
func (pages) Play(scene *page.Scene) any {
	v, _ := scene.Snapshot.View.(rush.View)
	m := playModel{
		View: v, LeftMS: v.RoundS * 1000, SandMS: v.SandS * 1000,
		Till:   scene.Forms(scene.Snapshot.OffersNamed("draw", "tip", "buy")),
		Office: scene.Forms(scene.Snapshot.OffersNamed("event", "fix", "upgrade", "rehire", "repair")),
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
		return m
	case rush.Cleanup:
		m.Cleanup = newCleanupSheet(scene, v)
		return m
	case rush.Over:
		m.Summary = scene.Summary()
	case rush.Ready:
	}
	if len(v.Settled) == 0 {
		m.Checklist = scene.Checklist(scene.Snapshot.State)
	} else {
		m.Last = lastAccount(v)
	}
	return m
}
