// Package rushpage is Kitchen Rush on the page.
package rushpage

import (
	"embed"
	"io/fs"
	"time"

	"souschef/device/internal/web/page"
	"souschef/game"
	"souschef/game/rush"
)

//go:embed *.html
var templates embed.FS

//go:embed style.css
var style string

// Pictures implements [page.Game].
type Pictures struct{}

// Templates implements [page.Game].
func (Pictures) Templates() fs.FS { return templates }

// Style implements [page.Game].
func (Pictures) Style() string { return style }

// kitchen is what the template "play" shows. Parts that the phase lacks are empty.
type kitchen struct {
	rush.View
	LeftMS, SandMS int
	Checklist      []string
	Summary        []string

	// Main is the phase's one obvious move.
	Main         page.Form
	Board        *board
	Till, Office []page.Form
	Cleanup      *cleanup
	// Last is the round just played, if there is one.
	Last *account
}

// Play implements [page.Game].
func (Pictures) Play(scene *page.Scene) any {
	v, _ := scene.Snapshot.View.(rush.View)
	k := kitchen{
		View: v, LeftMS: v.RoundS * 1000, SandMS: v.SandS * 1000,
		Till:   scene.Forms(scene.Offers("draw", "tip", "buy")),
		Office: scene.Forms(scene.Offers("event", "fix", "upgrade", "rehire", "repair", "time-up")),
	}
	if main := scene.Offers("start", game.Pause, game.Resume); len(main) > 0 {
		k.Main = scene.Form(main[0])
		k.Main.Primary = true
	}
	switch v.Phase {
	case rush.Action, rush.Paused:
		k.Board, k.LeftMS = newBoard(v), int(scene.Snapshot.Clock.Left(time.Now()).Milliseconds())
		k.Office[len(k.Office)-1].Confirm = scene.Words.Say("page.really-end")
		return k
	case rush.Cleanup:
		k.Cleanup = newCleanup(scene, v)
		return k
	case rush.Over:
		k.Summary = scene.Summary()
	case rush.Ready:
	}
	if len(v.Settled) == 0 {
		k.Checklist = scene.Checklist(scene.Snapshot.State)
	} else {
		k.Last = newAccount(v)
	}
	return k
}
