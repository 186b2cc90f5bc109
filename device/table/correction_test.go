package table_test

import (
	"encoding/json"
	"reflect"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"souschef/device/table"
	"souschef/device/testkit/randomgame"
	"souschef/device/testkit/refusaltest"
	"souschef/game"
	"souschef/game/alacarte"
	"souschef/game/rush"
)

func playAll(t *testing.T, rules game.Rules, setup game.Object, moves []game.Object) (g *table.Game, ok bool) {
	t.Helper()
	g, err := table.Games{rules}.Open(toJSON(t, setup))
	if err != nil {
		return nil, false
	}
	for _, move := range moves {
		if _, err := g.Play(toJSON(t, move)); err != nil {
			return g, false
		}
	}
	return g, true
}

func toJSON(t *testing.T, value any) []byte {
	t.Helper()
	encoded, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return encoded
}

func movesOf(log table.Log) (numbers []int, moves []game.Object) {
	for entry := range log.All() {
		numbers, moves = append(numbers, entry.Number), append(moves, entry.Move)
	}
	return numbers, moves
}

// randomCorrection returns a correction of a log, and the moves that should remain after it.
func randomCorrection(dice randomgame.Generator, log table.Log) (correction game.Object, want []game.Object) {
	entries := slices.Collect(log.All())
	at := len(entries) - 1 - dice.IntN(min(len(entries), 1+dice.IntN(80)))
	_, moves := movesOf(log)
	switch entry, other := entries[at], dice.Move(entries[at].Before); dice.IntN(3) {
	case 0:
		return table.Strike(entry.Number), slices.Delete(moves, at, at+1)
	case 1:
		return table.Insert(entry.Number, other), slices.Insert(moves, at, other)
	default:
		return table.Amend(entry.Number, other), slices.Replace(moves, at, at+1, other)
	}
}

func TestACorrectedGameEqualsItsMovesPlayedFromTheStart(t *testing.T) {
	for _, rules := range []game.Rules{rush.Rules{}, alacarte.Rules{}} {
		taken, refused := 0, 0
		for seed := range 10 {
			dice := randomgame.NewGenerator(seed)
			setup := dice.Setup(rules)
			g, _ := playAll(t, rules, setup, nil)
			for range 120 {
				if len(g.State().Offers()) > 0 && (g.Undoable() == nil || dice.IntN(5) > 0) {
					_, _ = g.Play(toJSON(t, dice.Move(g.State()))) // A refused move changes nothing.
					continue
				}
				if _, moves := movesOf(g.Log()); len(moves) == 0 {
					continue
				}
				correction, moves := randomCorrection(dice, g.Log())
				want, valid := playAll(t, rules, setup, moves)
				if !valid {
					want, refused = g, refused+1
				} else {
					taken++
				}
				wantView := string(toJSON(t, want.State().View()))
				if _, err := g.Play(toJSON(t, correction)); valid != (err == nil) {
					t.Fatalf("seed %d: %s returned %v", seed, toJSON(t, correction), err)
				}
				wantEqual(t, "the state", string(toJSON(t, g.State().View())), wantView)
				backward := slices.Collect(g.Log().Backward())
				slices.Reverse(backward)
				if !reflect.DeepEqual(backward, slices.Collect(g.Log().All())) && len(backward) > 0 {
					t.Fatalf("seed %d: the log differs when it is read backward", seed)
				}
			}
		}
		if taken < 20 || refused < 20 {
			t.Errorf("%s: %d corrections were accepted and %d refused, which shows too little", rules.Name(), taken, refused)
		}
	}
}

func (r *rig) correct(request table.Request) error {
	_, err := r.Submit(request)
	return err
}

func TestACorrectionLeavesTheClockAloneAndReplaysNoSounds(t *testing.T) {
	withGame(t, `{"game":"rush","players":["Red"],"round_s":240}`, func(t *testing.T, r *rig) {
		r.play("start", "time-up", served(30), "settle", "start")
		time.Sleep(70 * time.Second)
		r.play("tip")
		time.Sleep(20 * time.Second)
		synctest.Wait()
		r.cues()
		r.play(`{"move":"amend","entry":3,"to":`+served(40)+`}`, `{"move":"strike","entry":6}`, "undo", "undo", "redo")
		wantEqual(t, "the clock", r.reading(), 90*time.Second)
		wantEqual(t, "cues", len(r.cues()), 0)
		wantEqual(t, "striking the tip", refusaltest.Code(r.correct(table.Request{Move: table.Strike(6)})), "<nil>")
		wantEqual(t, "striking the start", refusaltest.Code(r.correct(table.Request{Move: table.Strike(5)})), table.MovesClock)

		longer := r.Snapshot().Setup.With("round_s", 300)
		wantEqual(t, "a longer round", refusaltest.Code(r.correct(table.Request{Move: table.Amend(0, longer)})), "<nil>")
		wantEqual(t, "time left", r.Snapshot().Clock.Left(time.Now()), 210*time.Second)
		want := r.view().Coins
		wantEqual(t, "coins after a power cut", r.powerCut().view().Coins, want)
	})
}

func TestARefusedCorrectionChangesNothing(t *testing.T) {
	withGame(t, oneRound, func(t *testing.T, r *rig) {
		r.play("start", "time-up", served(5), "undo", served(6), `{"move":"amend","entry":5,"to":`+served(7)+`}`)
		before := r.Snapshot()
		for move, want := range map[string]string{
			`{"move":"strike","entry":0}`:                                     table.NoEntry,
			`{"move":"strike","entry":-1}`:                                    table.NoEntry,
			`{"move":"strike","entry":3}`:                                     table.NoEntry,
			`{"move":"strike","entry":4}`:                                     table.NoEntry,
			`{"move":"strike","entry":6}`:                                     table.NoEntry,
			`{"move":"strike","entry":99}`:                                    table.NoEntry,
			`{"move":"insert","before":0,"add":{"move":"start"}}`:             table.NoEntry,
			`{"move":"strike","entry":2}`:                                     table.BreaksLater,
			`{"move":"amend","entry":5,"to":{"move":"start"}}`:                "wrong-phase",
			`{"move":"amend","entry":5,"to":{"move":"undo"}}`:                 game.BadMove,
			`{"move":"amend","entry":5,"to":7}`:                               game.BadMove,
			`{"move":"amend","entry":5}`:                                      game.BadMove,
			`{"move":"strike","entry":"5"}`:                                   game.BadMove,
			`{"move":"strike","entry":5,"by":3}`:                              game.BadMove,
			`{"move":"strike","entry":5,"to":{}}`:                             game.BadMove,
			`{"move":"amend","entry":0,"to":{"game":"alacarte"}}`:             game.BadSetup,
			`{"move":"amend","entry":0,"to":{"game":"rush","players":["A"]}}`: game.BadSetup,
		} {
			_, err := r.Submit(table.Request{Move: parse(t, move)})
			wantEqual(t, move, refusaltest.Code(err), want)
		}
		wantEqual(t, "revision", r.Snapshot().Revision, before.Revision)

		for range 2 {
			request := table.Request{Move: table.Strike(5), Key: "k"}
			wantEqual(t, "a correction and its retry", refusaltest.Code(r.correct(request)), "<nil>")
		}
		wantEqual(t, "revision", r.Snapshot().Revision, before.Revision+1)
	})
}

func TestConcurrentCorrectionsAndMovesAllCount(t *testing.T) {
	withGame(t, oneRound, func(t *testing.T, r *rig) {
		const moves = 300
		r.play("start", "time-up", served(1))
		var phones sync.WaitGroup
		phones.Go(func() {
			for range moves {
				r.play(served(0))
			}
		})
		inserted := 0
		for range 20 {
			if r.correct(table.Request{Move: table.Insert(3, parse(t, served(2)))}) == nil {
				inserted++
			}
		}
		phones.Wait()
		numbers, _ := movesOf(r.Snapshot().Log)
		restarted, _ := movesOf(r.powerCut().Snapshot().Log)
		if inserted != 20 || len(numbers) != 3+moves+inserted || !slices.Equal(numbers, restarted) {
			t.Errorf("%d were inserted and %d entries stand, or others do after a restart", inserted, len(numbers))
		}
	})
}

func TestDependentEditsDropMovesThatBecomeInvalid(t *testing.T) {
	withGame(t, `{"game":"rush","players":["Red","Blue"]}`, func(t *testing.T, r *rig) {
		r.play("start", "time-up", `{"move":"count","coins":12}`, `{"move":"settle","unpaid":["1a"]}`, "start", `{"move":"rehire","glass":"1a"}`)
		correction := table.Amend(3, game.Move("count").With("coins", 15))
		reconciled, err := r.Snapshot().Log.Reconcile(t.Context(), correction, game.InTyping)
		wantEqual(t, "the proposal", refusaltest.Code(err), "<nil>")
		wantEqual(t, "the edits", table.Edits(reconciled.Move), []game.Object{correction, table.Amend(4, game.Move("settle")), table.Strike(6)})
		wantEqual(t, "the correction", refusaltest.Code(r.correct(table.Request{Move: reconciled.Move})), "<nil>")
	})
}

func TestARoundWhoseBellWasUndoneTakesNoMoreMoves(t *testing.T) {
	withGame(t, oneRound, func(t *testing.T, r *rig) {
		r.play("start")
		time.Sleep(round + time.Second)
		r.play("undo")
		_, err := r.Submit(table.Request{Move: game.Move("tip")})
		wantEqual(t, "refusal", refusaltest.Code(err), table.TimeIsUp)
		r.play("time-up")
	})
}
