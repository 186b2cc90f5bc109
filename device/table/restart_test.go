package table_test

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"souschef/device/store/journal"
	"souschef/device/table"
	"souschef/device/testkit/refusaltest"
	"souschef/game"
	"souschef/game/rush"
)

func TestARunningRoundComesBackPausedAndSilent(t *testing.T) {
	for _, played := range []time.Duration{0, 999 * time.Millisecond, 61500 * time.Millisecond, round - time.Millisecond} {
		t.Run(played.String(), func(t *testing.T) {
			withGame(t, twoPlayers, func(t *testing.T, r *rig) {
				r.play("start")
				time.Sleep(played)
				r = r.powerCut().powerCut()
				time.Sleep(time.Hour)
				wantEqual(t, "phase", r.view().Phase, rush.Paused)
				wantEqual(t, "cues", r.cues(), nil)
				back := r.reading()
				if lost := played - back; lost < 0 || lost > time.Second {
					t.Errorf("the clock came back at %v, want within a second before %v", back, played)
				}
				r.play("resume")
				time.Sleep(time.Hour)
				r.wantBells(time.Hour + round - back)
			})
		})
	}
}

func TestAnOrderlyStopLosesNoTime(t *testing.T) {
	withGame(t, twoPlayers, func(t *testing.T, r *rig) {
		r.play("start")
		time.Sleep(2700 * time.Millisecond)
		r.stop()
		_, err := r.Submit(table.Request{Move: game.Move("tip")})
		wantEqual(t, "a move after the stop", refusaltest.Code(err), table.ErrStopped.Error())
		wantEqual(t, "reading", boot(t, r.card, games).reading(), 2700*time.Millisecond)
	})
}

func TestAnEarlierRunOfTheClockIsNotCarriedOver(t *testing.T) {
	for name, moves := range map[string][]string{
		"a false start":    {"undo", "start"},
		"the round before": {"time-up", served(20), "settle", "start"},
	} {
		t.Run(name, func(t *testing.T) {
			withGame(t, twoPlayers, func(t *testing.T, r *rig) {
				r.play("start")
				time.Sleep(time.Minute)
				r.play(moves...)
				wantEqual(t, "reading", r.powerCut().reading(), 0)
			})
		})
	}
}

func TestUndoneMovesStayUndoneAfterARestart(t *testing.T) {
	withGame(t, twoPlayers, func(t *testing.T, r *rig) {
		before := r.play("start", "time-up", served(100), "undo", served(20), served(300), "undo")
		r = r.powerCut()
		wantEqual(t, "coins", r.view().Coins, 1+20)
		wantEqual(t, "revision", r.Snapshot().Revision, before.Revision)
		r.play("redo")
		wantEqual(t, "coins after redo", r.view().Coins, 1+20+300)
	})
}

func TestTheResultIsRecordedOnce(t *testing.T) {
	withGame(t, oneRound, func(t *testing.T, r *rig) {
		r.play("start", "time-up", served(20), "settle")
		r = r.powerCut().powerCut()
		wantEqual(t, "cues", r.cues(), nil)
		wantEqual(t, "over", r.Snapshot().Over, true)
		wantEqual(t, "results", strings.Count(r.card.Text(t, firstGame), `"winners":[1,2]`), 1)
	})
}

func TestAResultLostToAPowerCutIsRecordedAtTheRestart(t *testing.T) {
	withGame(t, oneRound, func(t *testing.T, r *rig) {
		r.play("start", "time-up", served(20), "settle")
		r.stop()
		whole := r.card.Text(t, firstGame)
		r.card.Put(t, firstGame, whole[:strings.LastIndex(whole, `{"n":`)])
		boot(t, r.card, games).stop()
		wantEqual(t, "file", r.card.Text(t, firstGame), whole)
	})
}

func TestANewGameKeepsTheOldOne(t *testing.T) {
	withGame(t, twoPlayers, func(t *testing.T, r *rig) {
		last := r.play("start", "time-up")
		synctest.Wait()
		old := r.card.Text(t, firstGame)
		r.begin(oneRound)
		r = r.powerCut()
		wantEqual(t, "old file", r.card.Text(t, firstGame), old)
		wantEqual(t, "rounds", r.view().Rounds, 1)
		wantEqual(t, "revision", r.Snapshot().Revision, last.Revision+1)
	})
}

func TestPlayGoesOnOnAFullDiskAndSavingCatchesUp(t *testing.T) {
	withGame(t, twoPlayers, func(t *testing.T, r *rig) {
		synctest.Wait()
		r.card.SetFull(true)
		r.play("start", "tip")
		wantEqual(t, "saved", r.Saved(t.Context()), false)
		time.Sleep(round)
		r.wantBells(round)
		wantEqual(t, "saving while full", r.Snapshot().Saving, false)

		r.card.SetFull(false)
		time.Sleep(time.Minute)
		wantEqual(t, "saving afterwards", r.Snapshot().Saving, true)
		want := r.view()
		wantEqual(t, "game after a power cut", r.powerCut().view(), want)
	})
}

// laterRules is Kitchen Rush as a later release might have it: with the helper upgrade already
// bought, so that a stored purchase of it is refused.
type laterRules struct{ rush.Rules }

func (p laterRules) Start(setup game.Object) (game.State, error) {
	return p.Rules.Start(setup.With("helpers", 2))
}

func TestAGameThatNoLongerReplaysIsKeptAndReported(t *testing.T) {
	withGame(t, twoPlayers, func(t *testing.T, r *rig) {
		r.play("start", "time-up", `{"move":"upgrade","kind":"helper","cost":1}`, "tip")
		r.stop()
		stored := r.card.Text(t, firstGame)

		r = boot(t, r.card, table.Games{laterRules{}})
		wantEqual(t, "outcome", r.Resumed().Status, journal.Refused)
		wantEqual(t, "line", r.Resumed().Line, 4)
		_, err := r.Submit(table.Request{Move: game.Move("tip")})
		wantEqual(t, "refusal", refusaltest.Code(err), table.NoGame)

		r.begin(twoPlayers)
		r.play("start")
		r.stop()
		wantEqual(t, "file", r.card.Text(t, firstGame), stored)
	})
}
