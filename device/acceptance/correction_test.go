package acceptance

import (
	"errors"
	"fmt"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"souschef/device/app"
	"souschef/device/games"
	"souschef/device/table"
	"souschef/device/testkit/randomgame"
	"souschef/game"
)

// A mistakenGame has the moves of a game with and without a mistake, and the correction that turns
// one into the other.
type mistakenGame struct {
	with, without []game.Object
	correction    game.Object
}

// randomMistake plays a random game, and adds a mistake that the rules accept.
func randomMistake(t *testing.T, dice randomgame.Generator, rules game.Rules) mistakenGame {
	for {
		moves := []game.Object{dice.Setup(rules)}
		state, err := rules.Start(moves[0])
		if err != nil {
			t.Fatal(err)
		}
		states := []game.State{state}
		for len(moves) < 40 && len(state.Offers()) > 0 {
			move := randomMove(dice, state)
			if next, _, err := state.Apply(move); err == nil {
				moves, state, states = append(moves, move), next, append(states, next)
			}
		}
		at := 1 + dice.IntN(len(moves)-1)
		s, mistake := mistakenGame{without: moves, with: slices.Clone(moves)}, randomMove(dice, states[at-1])
		switch kind := dice.IntN(3); {
		case kind == 0 && at < len(moves)-1:
			s.with, s.correction = slices.Delete(s.with, at, at+1), table.Insert(at, moves[at])
		case kind == 1:
			s.with, s.correction = slices.Insert(s.with, at, mistake), table.Strike(at)
		default:
			s.with[at], s.correction = mistake, table.Amend(at, moves[at])
		}
		if isPlayable(states[0], s.with[1:]) && !reflect.DeepEqual(s.with, s.without) && isPlayable(states[0], moves[1:]) {
			return s
		}
	}
}

// randomMove returns a random move, stamped as if the clock stood at zero.
func randomMove(dice randomgame.Generator, state game.State) game.Object {
	if timed, isTimed := state.(game.Timed); isTimed {
		return timed.Stamp(dice.Move(state), 0)
	}
	return dice.Move(state)
}

// isPlayable reports whether the rules accept the moves, and no clock is running after them.
func isPlayable(state game.State, moves []game.Object) bool {
	for _, move := range moves {
		var err error
		if state, _, err = state.Apply(move); err != nil {
			return false
		}
	}
	timed, isTimed := state.(game.Timed)
	return !isTimed || !timed.Clock().Running
}

// store plays a set-up and its moves, and returns the game's ID.
func (r *rig) store(lines []game.Object) (id string) {
	for _, line := range lines {
		r.post(r.toJSON(line))
	}
	return r.Table.Snapshot().ID
}

func (r *rig) viewOf(id string) string {
	r.t.Helper()
	opened, err := r.App.Scorebook.Open(r.t.Context(), id)
	if err != nil {
		r.t.Fatal(err)
	}
	g, err := r.History.Find(r.t.Context(), id)
	if err != nil {
		r.t.Fatal(err)
	}
	return r.toJSON([]any{opened.State.View(), g.Finished, g.Result, g.Players})
}

func TestACorrectedGameEqualsTheGameWithoutTheMistake(t *testing.T) {
	t.Parallel()
	for seed := range 24 {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				r, other, rules := newRig(t), newRig(t), games.All.Rules()[seed%len(games.All)]
				s := randomMistake(t, randomgame.NewGenerator(seed), rules)
				want := other.viewOf(other.store(s.without))
				id := r.store(s.with)
				if stored := seed%4 >= 2; stored {
					r.post(oneRound)
				}
				onTable := r.Table.Snapshot().ID
				if err := correct(t.Context(), r.App, id, s.correction); err != nil {
					t.Fatal(r.toJSON(s.correction), err)
				}
				got := map[string]string{"at once": r.viewOf(id)}
				r.pullPlug()
				got["after a restart"] = r.viewOf(id)
				other.restore(r.download())
				got["after a restore"] = other.viewOf(id)
				other.post(strings.Split(strings.TrimSpace(r.must(http.MethodGet, "/game.jsonl?id="+id, "")), "\n")...)
				got["after an export"] = other.viewOf(other.Table.Snapshot().ID)
				for when, view := range got {
					if view != want {
						t.Errorf("%s, %s resulted in\n%s\nwant\n%s", when, r.toJSON(s.correction), view, want)
					}
				}
				if r.Table.Snapshot().ID != onTable {
					t.Error("another game came onto the table")
				}
			})
		})
	}
}

func TestAStoredGameFollowsItsSetUpAndItsLabel(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r, date := newRig(t), time.Date(2026, 3, 14, 19, 30, 0, 0, time.UTC)
		r.post(`{"game":"rush","players":["Red","Blue"],"rounds":1,"goal":{"orders":20}}`, `{"move":"start"}`)
		r.finishRound()
		id, setup := r.Table.Snapshot().ID, r.Table.Snapshot().Setup
		r.post(oneRound, `{"move":"start"}`)
		early := r.download()
		corrected := setup.With("players", game.List("Red", "Green")).With("goal", game.Object{"orders": 1})
		describe := func(on *rig) string {
			g, err := on.History.Find(t.Context(), id)
			return fmt.Sprint(g.Number, g.Players, g.Winners, g.Date.Equal(date), " ", g.Note, " ", err)
		}
		request, err := confirmation(t.Context(), r.App, id, table.Amend(0, corrected))
		request.Key = "a"
		for range 2 {
			_, confirmErr := r.App.Corrections.Confirm(t.Context(), request)
			err := errors.Join(err, confirmErr,
				r.App.Scorebook.SetDetails(t.Context(), app.Request{Seen: app.Seen{Game: id}, Key: "b"}, app.Details{Date: &date, Note: new(`A "close" one`)}))
			if err != nil {
				t.Fatal(err)
			}
		}
		want := `1 [Red Green] [1 2] true A "close" one <nil>`
		if got := describe(r); got != want || !r.Table.Snapshot().Clock.Running || !slices.Contains(r.Roster.Names(), "Green") {
			t.Errorf("the game is %s, the roster %q, or the round stopped", got, r.Roster.Names())
		}

		other := newRig(t)
		other.restore(early)
		other.wantRestore(r.download(), "Added later moves to 1 game")
		if got := describe(other); got != want {
			t.Errorf("restored, the game is %s", got)
		}
		if err := correct(t.Context(), r.App, id, game.Move(game.Undo)); err != nil {
			t.Fatal(err)
		}
		if got := describe(r); !strings.HasPrefix(got, "1 [Red Blue] [] true") {
			t.Errorf("after an undo, the game is %s", got)
		}
		if err := correct(t.Context(), r.App, id, game.Move(game.Undo)); err == nil {
			t.Error("a stored game's own move was undone")
		}
	})
}
