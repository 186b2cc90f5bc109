package table_test

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"souschef/device/store/documents"
	"souschef/device/store/journal"
	"souschef/device/table"
	"souschef/device/testkit/disktest"
	"souschef/game"
	"souschef/game/rush"
)

const (
	twoPlayers = `{"game":"rush","players":["Red","Blue"]}`
	oneRound   = `{"game":"rush","players":["Red","Blue"],"rounds":1}`
	firstGame  = "data/games/000001.jsonl"
	round      = 4 * time.Minute
)

var games = table.Games{rush.Rules{}}

// rig is a running table on a card that can be made to fail.
type rig struct {
	*table.Table
	t       *testing.T
	card    *disktest.FS
	started time.Time
	stop    func()

	mu      sync.Mutex
	sounded []soundedCue
	// hang holds up the table's loop at the next cue, as a busy machine would.
	hang time.Duration
}

type soundedCue struct {
	Cue game.Cue
	At  time.Duration
}

func boot(t *testing.T, card *disktest.FS, games table.Games) *rig {
	log := slog.New(slog.DiscardHandler)
	store, docs := journal.Open(card, "data", log), documents.Open(card, "data", log)
	r := &rig{t: t, card: card, started: time.Now()}
	r.Table = table.New(table.Options{Games: games, Journal: store, Stores: []table.Store{docs}, Signal: r.signal})
	ctx, cancel := context.WithCancel(t.Context())
	var loop sync.WaitGroup
	loop.Go(func() { r.Run(ctx) })
	r.stop = sync.OnceFunc(func() {
		cancel()
		loop.Wait()
		if err := errors.Join(store.Close(), docs.Close()); err != nil && !errors.Is(err, disktest.ErrNoPower) {
			t.Error(err)
		}
	})
	t.Cleanup(r.stop)
	return r
}

// withGame runs a test in virtual time, on a table with a new game.
func withGame(t *testing.T, setup string, test func(t *testing.T, r *rig)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		r := boot(t, disktest.New(), games)
		r.begin(setup)
		test(t, r)
	})
}

// powerCut restarts the table with only what was synced, and returns the new rig.
func (r *rig) powerCut() *rig {
	synctest.Wait()
	card := r.card.Reboot(r.t, disktest.Drop)
	r.stop()
	return boot(r.t, card, games)
}

func (r *rig) signal(cue game.Cue) {
	r.mu.Lock()
	r.sounded = append(r.sounded, soundedCue{cue, time.Since(r.started)})
	hang := r.hang
	r.hang = 0
	r.mu.Unlock()
	time.Sleep(hang)
}

func (r *rig) hangAtNextCue(d time.Duration) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.hang = d
}

// cues returns the cues that have sounded since the last call.
func (r *rig) cues() []soundedCue {
	synctest.Wait()
	r.mu.Lock()
	defer r.mu.Unlock()
	cues := r.sounded
	r.sounded = nil
	return cues
}

func (r *rig) wantBells(want ...time.Duration) {
	r.t.Helper()
	var got []time.Duration
	for _, h := range r.cues() {
		if h.Cue == game.CueBell {
			got = append(got, h.At)
		}
	}
	wantEqual(r.t, "bells", got, want)
}

func (r *rig) begin(setup string) {
	r.t.Helper()
	if _, err := r.Begin(parse(r.t, setup)); err != nil {
		r.t.Fatal(err)
	}
}

// play makes moves, each given in JSON or by its name alone.
func (r *rig) play(moves ...string) (last *table.Snapshot) {
	r.t.Helper()
	for _, move := range moves {
		var err error
		if last, err = r.Submit(table.Request{Move: parse(r.t, move)}); err != nil {
			r.t.Fatalf("%s: %v", move, err)
		}
	}
	return last
}

func (r *rig) view() rush.View { return r.Snapshot().View.(rush.View) }

func (r *rig) reading() time.Duration { return r.Snapshot().Clock.Reading(time.Now()) }

func parse(t *testing.T, text string) game.Object {
	t.Helper()
	if text[0] != '{' {
		return game.Move(text)
	}
	object, err := game.Parse([]byte(text), game.BadMove)
	if err != nil {
		t.Fatal(err)
	}
	return object
}

func served(coins int) string { return fmt.Sprintf(`{"move":"served","coins":%d,"prestige":1}`, coins) }

func wantEqual[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}
