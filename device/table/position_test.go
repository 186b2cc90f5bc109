package table

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"souschef/game"
	"souschef/game/rush"
)

// TestALongHistoryKeepsFewStatesAndForgetsNothing plays, undoes and redoes in runs far longer than
// the cache of states. It compares the results with a game that keeps every state.
func TestALongHistoryKeepsFewStatesAndForgetsNothing(t *testing.T) {
	open := func() *Game {
		g, err := Games{rush.Rules{}}.Open([]byte(`{"game":"rush","players":["A","B"],"round_s":3600}`))
		if err == nil {
			_, err = g.Play([]byte(`{"move":"start"}`))
		}
		if err != nil {
			t.Fatal(err)
		}
		return g
	}
	sparse, whole, random := open(), open(), rand.New(rand.NewPCG(1, 0))
	for range 40 {
		run := []string{"forward", "forward", game.Undo, game.Redo}[random.IntN(4)]
		for range random.IntN(3 * keptRecent) {
			move := fmt.Sprintf(`{"move":%q}`, run)
			if run == "forward" {
				move = fmt.Sprintf(`{"move":%q,"ms":%d}`, []string{"tip", "tip", "buy", "pause", "resume"}[random.IntN(5)], whole.moves)
			}
			if run == game.Undo && len(whole.standing) == 1 {
				break // The start stays.
			}
			whole.recent = positionCache{}
			got, gotErr := sparse.Play([]byte(move))
			want, wantErr := whole.Play([]byte(move))
			if !reflect.DeepEqual([]any{got, gotErr, sparse.State()}, []any{want, wantErr, whole.State()}) {
				t.Fatalf("move %d, %s, returned %v, %v; want %v, %v and the same state", whole.moves, move, got, gotErr, want, wantErr)
			}
		}
	}

	visited, kept := map[*position]bool{}, len(sparse.recent.known)
	for _, c := range append(sparse.standing, change{after: sparse.present}) {
		for p := c.after; p != nil && !visited[p]; p = p.from {
			if visited[p] = true; p.checkpoint != nil {
				kept++
			}
		}
	}
	if most := keptRecent + len(visited)/checkpointEvery + 1; kept > most || len(visited) < 5*most {
		t.Errorf("%d of %d states are kept, want at most %d, and far more in all", kept, len(visited), most)
	}
}

func TestTheWorkOfAllCorrectionsIsLimited(t *testing.T) {
	g, err := Games{rush.Rules{}}.Open([]byte(`{"game":"rush","players":["A"]}`))
	for _, move := range append([]string{"start"}, slices.Repeat([]string{"tip"}, 11)...) {
		if err == nil {
			_, err = g.Play(fmt.Appendf(nil, `{"move":%q}`, move))
		}
	}
	// Each correction plays all twelve moves again.
	g.replayed = MaxReplayed - 3*12
	taken := -1
	for ; err == nil; taken++ {
		_, err = g.Play([]byte(`{"move":"amend","entry":2,"to":{"move":"tip"}}`))
	}
	if refusal, ok := errors.AsType[*game.RefusalError](err); !ok || refusal.Code != TooManyCorrections || taken != 3 {
		t.Errorf("after %d corrections: %v", taken, err)
	}
}
