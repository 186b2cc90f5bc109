package history_test

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"unique"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"souschef/device/games"
	"souschef/device/history"
	"souschef/device/store/disk"
	"souschef/device/store/documents"
	"souschef/device/store/journal"
	"souschef/device/store/roster"
	"souschef/device/table"
	"souschef/device/testkit/disktest"
	"souschef/game"
	"souschef/game/alacarte"
	"souschef/game/rush"
)

const (
	begunRush = `{"game":"rush","players":["Red","Blue"],"rounds":1}
{"move":"start"}`
	wonRush = begunRush + `
{"move":"time-up"}
{"move":"served","orders":1,"coins":15,"prestige":1}
{"move":"settle"}`
	// The first seat wins by three stars, with fewer points.
	wonAlacarte = `{"game":"alacarte","players":["Red","=1+1 é"]}
{"move":"pick","player":1,"dish":{"colour":"green","points":1,"heat":[1,2]}}
{"move":"pick","player":2,"dish":{"colour":"red","points":4,"heat":[3,5],"spices":{"pepper":2,"lemon":1}}}
{"move":"fix","player":2,"heat":4,"grains":{"pepper":2,"lemon":1}}
{"move":"pick","player":2,"dish":{"colour":"blue","points":2,"heat":[2,3],"spices":{"paprika":1,"pepper":1}}}
{"move":"heat","player":1,"die":"1"}
{"move":"pick","player":1,"dish":{"colour":"red","points":1,"heat":[1,2]}}
{"move":"heat","player":1,"die":"1"}
{"move":"pick","player":1,"dish":{"colour":"blue","points":1,"heat":[1,2]}}
{"move":"heat","player":1,"die":"1"}`
)

var (
	rules = table.Games{rush.Rules{}, alacarte.Rules{}}
	quiet = slog.New(slog.DiscardHandler)
)

// rig is a history beside a running table.
type rig struct {
	*history.Store
	tb      testing.TB
	table   *table.Table
	roster  *roster.Roster
	journal *journal.Store
	stop    func()
}

func boot(tb testing.TB, fsys disk.FS) *rig {
	store, docs := journal.Open(fsys, "data", quiet), documents.Open(disk.Memory(), "data", quiet)
	r := &rig{tb: tb, journal: store, roster: roster.Load(docs)}
	r.table = table.New(table.Options{Games: rules, Journal: store, People: r.roster, Signal: func(game.Cue) {}})
	r.Store = history.Open(history.Options{FS: fsys, Dir: "data", Kinds: games.All.Kinds(), Roster: r.roster, Journal: store, Log: quiet})
	ctx, cancel := context.WithCancel(tb.Context())
	var loop sync.WaitGroup
	loop.Go(func() { r.table.Run(ctx) })
	r.stop = sync.OnceFunc(func() {
		cancel()
		loop.Wait()
		if err := errors.Join(store.Close(), docs.Close()); !errors.Is(err, disktest.ErrNoPower) {
			must(tb, err)
		}
	})
	tb.Cleanup(r.stop)
	return r
}

// play plays set-ups and moves, one a line, and returns the last game as stored.
func (r *rig) play(lines ...string) history.Game {
	r.tb.Helper()
	for line := range strings.Lines(strings.Join(lines, "\n")) {
		object, err := game.Parse([]byte(line), game.BadMove)
		must(r.tb, err)
		if object.Has("game") {
			_, err = r.table.Begin(object)
		} else {
			_, err = r.table.Submit(table.Request{Move: object})
		}
		must(r.tb, err)
	}
	r.table.Saved(r.tb.Context())
	g, err := r.Find(r.tb.Context(), r.table.Snapshot().ID)
	must(r.tb, err)
	return g
}

func (r *rig) games() []history.Game {
	r.tb.Helper()
	games, err := r.Games(r.tb.Context())
	must(r.tb, err)
	return games
}

func (r *rig) ids() (ids []string) {
	for _, g := range r.games() {
		ids = append(ids, g.ID)
	}
	return ids
}

func fileOf(number int) string { return fmt.Sprintf("data/games/%06d.jsonl", number) }

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func same[T any](tb testing.TB, what string, got, want T) {
	tb.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty(), cmpopts.EquateComparable(unique.Handle[string]{})); diff != "" {
		tb.Errorf("%s (-want +got):\n%s", what, diff)
	}
}
