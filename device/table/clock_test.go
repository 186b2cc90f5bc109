package table_test

import (
	"testing"
	"time"

	"souschef/device/table"
	"souschef/device/testkit/refusaltest"
	"souschef/game"
	"souschef/game/rush"
)

func TestEachCueSoundsOnceAndOnTime(t *testing.T) {
	withGame(t, twoPlayers, func(t *testing.T, r *rig) {
		r.play("start")
		time.Sleep(time.Hour)
		want := []soundedCue{
			{game.CueGo, 0},
			{game.CueMinute, time.Minute},
			{game.CueMinute, 2 * time.Minute},
			{game.CueMinute, 3 * time.Minute},
			{game.CueLastSand, round - 30*time.Second},
		}
		for left := 10 * time.Second; left > 0; left -= time.Second {
			want = append(want, soundedCue{game.CueLastSecond, round - left})
		}
		wantEqual(t, "cues", r.cues(), append(want, soundedCue{game.CueBell, round}))
		wantEqual(t, "phase", r.view().Phase, rush.Cleanup)
	})
}

func TestMovesAndUndoDoNotShiftTheBell(t *testing.T) {
	withGame(t, twoPlayers, func(_ *testing.T, r *rig) {
		r.play("start")
		for range 50 {
			time.Sleep(1234567 * time.Microsecond)
			r.play("tip", "undo", "redo")
		}
		time.Sleep(time.Hour)
		r.wantBells(round)
	})
}

func TestAPausePutsOffTheBellAndRepeatsNoWarning(t *testing.T) {
	withGame(t, twoPlayers, func(t *testing.T, r *rig) {
		r.play("start")
		time.Sleep(time.Minute)
		r.play("pause")
		r.cues()
		time.Sleep(time.Hour)
		r.play("resume")
		wantEqual(t, "cues", r.cues(), []soundedCue{{game.CueGo, time.Hour + time.Minute}})
		time.Sleep(time.Hour)
		r.wantBells(time.Hour + round)
	})
}

func TestTheTableStampsMovesItself(t *testing.T) {
	withGame(t, twoPlayers, func(t *testing.T, r *rig) {
		r.play("start")
		time.Sleep(5 * time.Second)
		r.play(`{"move":"pause","ms":200000}`)
		wantEqual(t, "reading", r.reading(), 5*time.Second)
	})
}

func TestLateWarningsAreDroppedButNotTheBell(t *testing.T) {
	withGame(t, twoPlayers, func(t *testing.T, r *rig) {
		r.play("start")
		r.hangAtNextCue(round)
		time.Sleep(time.Hour)
		wantEqual(t, "cues", r.cues(), []soundedCue{{game.CueGo, 0}, {game.CueMinute, time.Minute}, {game.CueBell, time.Minute + round}})
	})
}

func TestAMoveAfterTheEndComesAfterTheBell(t *testing.T) {
	withGame(t, twoPlayers, func(t *testing.T, r *rig) {
		r.play("start")
		time.Sleep(round)
		_, err := r.Submit(table.Request{Move: game.Move(game.Pause)})
		wantEqual(t, "refusal", refusaltest.Code(err), "wrong-phase")
		r.wantBells(round)
	})
}

func TestAStalledDiskDelaysNoMoveAndNoBell(t *testing.T) {
	withGame(t, twoPlayers, func(_ *testing.T, r *rig) {
		defer r.card.Stall()()
		r.play("start", "tip")
		time.Sleep(time.Hour)
		r.wantBells(round)
	})
}

func TestARoundEndedEarlyRingsOnlyThen(t *testing.T) {
	withGame(t, twoPlayers, func(_ *testing.T, r *rig) {
		r.play("start")
		time.Sleep(time.Minute)
		r.play("time-up")
		time.Sleep(time.Hour)
		r.wantBells(time.Minute)
	})
}

func TestANewGameSilencesTheOldClock(t *testing.T) {
	withGame(t, twoPlayers, func(t *testing.T, r *rig) {
		r.play("start")
		r.begin(twoPlayers)
		time.Sleep(time.Hour)
		wantEqual(t, "cues", r.cues(), []soundedCue{{game.CueGo, 0}})
	})
}
