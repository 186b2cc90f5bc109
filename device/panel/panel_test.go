package panel_test

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"souschef/device/app"
	"souschef/device/box"
	"souschef/device/checkup"
	"souschef/device/games"
	"souschef/device/history"
	"souschef/device/panel"
	"souschef/device/panel/lcd"
	"souschef/device/store/disk"
	"souschef/device/store/documents"
	"souschef/device/store/journal"
	"souschef/device/store/pairing"
	"souschef/device/store/roster"
	"souschef/device/store/settings"
	"souschef/device/table"
	"souschef/device/testkit/correctiontest"
	"souschef/device/testkit/randomgame"
	"souschef/game"
	"souschef/game/rush"
	"souschef/hw"
)

// rig is a running panel whose steps a test can break into.
type rig struct {
	*panel.Panel
	table  *table.Table
	events chan hw.Event
	// inside, if set, is called once on the panel's goroutine, at the click of the
	// next key: after the panel has looked at the table, and before a screen acts.
	inside func()
}

type blankDisplay struct{ hw.Display }

func (blankDisplay) Size() (columns, rows int) { return 16, 2 }

func newRig(t *testing.T) *rig {
	t.Helper()
	fsys, log := disk.Memory(), slog.New(slog.DiscardHandler)
	stored, docs := journal.Open(fsys, "data", log), documents.Open(fsys, "data", log)
	players, screens := roster.Load(docs), map[string]panel.Game{}
	closers := []io.Closer{stored, docs}
	cards := app.Cards{Settings: settings.Load(docs), Changed: func() {}}
	for _, g := range games.All {
		parts := g.Open(box.Services{Storage: box.Storage{FS: fsys, Dir: "data"}, Cards: cards, Log: log})
		screens[g.Rules.Name()] = parts.Screens
		for _, doc := range parts.Documents {
			closers = append(closers, doc)
		}
	}
	r := &rig{events: make(chan hw.Event)}
	r.table = table.New(table.Options{Games: games.All.Rules(), Journal: stored, Signal: func(game.Cue) {}})
	past := history.Open(history.Options{FS: fsys, Dir: "data", Roster: players, Log: log})
	r.Panel = panel.New(panel.Options{
		Checkup: new(checkup.Checkup),
		Table:   r.table, App: app.New(app.Options{Table: r.table, Journal: stored, History: past, Settings: cards.Settings, Roster: players, Cards: cards, Log: log}),
		Settings: cards.Settings, Phones: pairing.Load(docs, pairing.Options{}), Log: log,
		History: past,
		Painter: lcd.NewPainter(blankDisplay{}, log),
		Games:   screens, Messages: games.All.Catalog(), SettingsMenu: games.All.SettingsMenu(),
		Signal: func(game.Cue) {
			if do := r.inside; do != nil {
				r.inside = nil
				do()
			}
		},
	})
	ctx, stop := context.WithCancel(t.Context())
	var running sync.WaitGroup
	running.Go(func() { r.table.Run(ctx) })
	running.Go(func() { r.Run(ctx, r.events) })
	t.Cleanup(func() {
		stop()
		running.Wait()
		for _, closer := range closers {
			if err := closer.Close(); err != nil {
				t.Error(err)
			}
		}
	})
	synctest.Wait()
	return r
}

func (r *rig) press(key hw.Key, action hw.Action) {
	r.events <- hw.Event{Name: string(key), Action: action, At: time.Now()}
	synctest.Wait()
}

// shownRevision reads the panel while it is at rest. The ping puts that read
// before whatever a timer wakes the panel for.
func (r *rig) shownRevision() int64 {
	defer synctest.Wait()
	defer r.Ping()
	return r.Snapshot().Revision
}

// send is a phone's move or set-up. It gives the table after it, or nil if it was refused.
func (r *rig) send(object game.Object) *table.Snapshot {
	submit := r.table.Submit
	if object.Has("game") {
		submit = r.table.SubmitSetup
	}
	after, err := submit(table.Request{Move: object})
	if err != nil {
		return nil
	}
	return after
}

// pass lets the panel's messages and the bell go by.
func pass() {
	time.Sleep(5 * time.Second)
	synctest.Wait()
}

func (r *rig) reachCleanup() {
	r.send(game.Move("start"))
	time.Sleep(r.table.Snapshot().Clock.Length)
	pass()
}

func TestAKeyIsRefusedIfAPhonesMoveLandsInsideIt(t *testing.T) {
	for _, key := range []hw.Key{hw.KeyOK, hw.KeyBack} {
		for presses := range 6 {
			synctest.Test(t, func(t *testing.T) {
				r := newRig(t)
				r.send(game.Object{"game": "rush", "players": game.List("Red", "Blue")})
				r.reachCleanup()
				r.send(game.Move("served").With("orders", 1).With("coins", 20).With("prestige", 2))
				for range presses {
					r.press(hw.KeyOK, hw.Tap)
				}
				var settled *table.Snapshot
				r.inside = func() { settled = r.send(game.Move("settle")) }
				if r.press(key, hw.Tap); settled == nil {
					t.Fatal("the phone could not settle")
				}
				if now := r.table.Snapshot(); now.Revision != settled.Revision {
					t.Errorf("%s after %d presses acted on a state that it never showed: %v", key, presses, now.Since(settled.Revision))
				}
			})
		}
	}
}

func TestPhonesMayMoveBetweenAndInsideAnyKeys(t *testing.T) {
	for seed := range 12 {
		t.Run(fmt.Sprint("seed=", seed), func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				r, dice := newRig(t), randomgame.NewGenerator(seed)
				r.send(dice.Setup(r.table.Games()[seed%2]))
				for step := range 300 {
					r.anything(dice)
					if shown, is := r.shownRevision(), r.table.Snapshot().Revision; shown != is {
						t.Fatalf("after step %d the panel is at revision %d, and the table at %d", step, shown, is)
					}
				}
			})
		})
	}
}

func (r *rig) anything(dice randomgame.Generator) {
	keys := slices.Concat(hw.Keys, slices.Repeat([]hw.Key{hw.KeyOK, hw.KeyOK, hw.KeyOK, hw.KeyPlus, hw.KeyBack}, 10))
	view, _ := r.table.Snapshot().View.(rush.View)
	switch roll := dice.IntN(100); {
	case roll < 30 && (view.Phase == rush.Ready || view.Phase == rush.Action):
		r.reachCleanup()
	case roll < 5:
		pass()
	case roll < 9:
		r.correctByKeys(dice)
	case roll < 35:
		r.press(keys[dice.IntN(len(keys))], hw.Tap)
	case roll < 38:
		r.press(hw.KeyBack, hw.Hold)
	case roll < 48:
		r.send(r.phonesMove(dice))
		synctest.Wait()
	default:
		if roll < 68 {
			move := r.phonesMove(dice)
			r.inside = func() { r.send(move) }
		}
		r.press(keys[dice.IntN(len(keys))], hw.Tap)
	}
}

// correctByKeys goes part of the way to a correction, and leaves the rest to chance.
func (r *rig) correctByKeys(dice randomgame.Generator) {
	if r.table.Snapshot().State == nil {
		return
	}
	r.inside = r.OpenLatestMoves
	for range dice.IntN(12) {
		r.press([]hw.Key{hw.KeyOK, hw.KeyOK, hw.KeyPlus}[dice.IntN(3)], hw.Tap)
	}
}

// phonesMove favours the moves that take a screen's state away.
func (r *rig) phonesMove(dice randomgame.Generator) game.Object {
	switch now, roll := r.table.Snapshot(), dice.IntN(100); {
	case roll >= 75:
		return correctiontest.Any(dice, r.table.Games(), now.Log)
	case roll < 8, now.Over && roll < 50:
		return dice.Setup(r.table.Games()[dice.IntN(2)])
	case roll < 30, now.Over:
		return game.Move(game.Undo)
	case roll < 35:
		return game.Move(game.Redo)
	case roll < 55 && now.Game() == "rush":
		return game.Move("settle")
	default:
		return dice.Move(now.State)
	}
}

func TestAStuckPanelAnswersNoPing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, stuck, answer := newRig(t), make(chan struct{}), make(chan bool, 1)
		r.inside = func() { <-stuck }
		r.press(hw.KeyPlus, hw.Tap)
		go func() { answer <- r.Ping() }()
		if pass(); len(answer) > 0 {
			t.Error("it answered from inside a step")
		}
		if close(stuck); !<-answer {
			t.Error("it did not answer once it went on")
		}
		if close(r.events); r.Ping() {
			t.Error("it answered after its end")
		}
	})
}
