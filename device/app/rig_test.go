package app_test

import (
	"context"
	"errors"
	"log/slog"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"souschef/device/app"
	"souschef/device/history"
	"souschef/device/store/disk"
	"souschef/device/store/documents"
	"souschef/device/store/journal"
	"souschef/device/store/roster"
	"souschef/device/store/settings"
	"souschef/device/table"
	"souschef/device/testkit/disktest"
	"souschef/device/testkit/refusaltest"
	"souschef/game"
	"souschef/game/alacarte"
	"souschef/game/rush"
)

const (
	twoPlayers = `{"game":"rush","players":["Red","Blue"]}`
	begunRush  = `{"game":"rush","players":["Red","Blue"],"rounds":1}
{"move":"start"}`
	wonRush = begunRush + `
{"move":"time-up"}
{"move":"served","orders":1,"coins":15,"prestige":1}
{"move":"settle"}`
)

// rig is the services of a running table.
type rig struct {
	*app.App
	t         *testing.T
	table     *table.Table
	history   *history.Store
	documents *documents.Store
}

func boot(t *testing.T, fsys disk.FS) *rig {
	log := slog.New(slog.DiscardHandler)
	games, docs := journal.Open(fsys, "data", log), documents.Open(fsys, "data", log)
	players := roster.Load(docs)
	r := &rig{t: t, documents: docs, table: table.New(table.Options{Games: table.Games{rush.Rules{}, alacarte.Rules{}}, Journal: games, People: players, Signal: func(game.Cue) {}})}
	r.history = history.Open(history.Options{FS: fsys, Dir: "data", Roster: players, Journal: games, Log: log})
	r.App = app.New(app.Options{
		Table: r.table, Journal: games, History: r.history, Settings: settings.Load(docs), Roster: players,
		DoneChores: app.LoadDoneChores(docs), Advice: advice(), Log: log,
	})
	ctx, cancel := context.WithCancel(t.Context())
	var loop sync.WaitGroup
	loop.Go(func() { r.table.Run(ctx) })
	t.Cleanup(func() {
		cancel()
		loop.Wait()
		if err := errors.Join(games.Close(), docs.Close()); !errors.Is(err, disktest.ErrNoPower) {
			must(t, err)
		}
	})
	return r
}

// play plays set-ups and moves, one a line, and returns the last game as stored.
func (r *rig) play(lines ...string) history.Game {
	r.t.Helper()
	for line := range strings.Lines(strings.Join(lines, "\n")) {
		var err error
		if request := (app.Request{Move: parse(r.t, line)}); request.Move.Has("game") {
			_, err = r.Setups.Submit(request)
		} else {
			_, err = r.Moves.Submit(r.t.Context(), request)
		}
		must(r.t, err)
	}
	r.table.Saved(r.t.Context())
	g, err := r.history.Find(r.t.Context(), r.table.Snapshot().ID)
	must(r.t, err)
	return g
}

func (r *rig) enter(request app.Request) (code string) {
	_, err := r.Moves.Enter(r.t.Context(), request)
	return refusaltest.Code(err)
}

func (r *rig) propose(edit game.Object) (app.Proposal, error) {
	return r.Corrections.Propose(r.t.Context(), app.OnTable(r.table.Snapshot()), app.Request{Move: edit})
}

func (r *rig) ids() (ids []string) {
	games, err := r.history.Games(r.t.Context())
	must(r.t, err)
	for _, g := range games {
		ids = append(ids, g.ID)
	}
	return ids
}

// parse reads a move in JSON, or by its name alone.
func parse(t *testing.T, text string) game.Object {
	t.Helper()
	if text[0] != '{' {
		return game.Move(strings.TrimSpace(text))
	}
	object, err := game.Parse([]byte(text), game.BadMove)
	must(t, err)
	return object
}

// accepted is the code of no error.
const accepted = "<nil>"

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func same[T any](tb testing.TB, what string, got, want T) {
	tb.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		tb.Errorf("%s (-want +got):\n%s", what, diff)
	}
}
