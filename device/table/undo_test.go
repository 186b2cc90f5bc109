package table_test

import (
	"testing"
	"time"

	"souschef/game/rush"
)

func TestUndoingTheBellDoesNotRingItAgain(t *testing.T) {
	withGame(t, twoPlayers, func(t *testing.T, r *rig) {
		r.play("start")
		time.Sleep(round)
		r.wantBells(round)
		r.play("undo")
		time.Sleep(time.Hour)
		wantEqual(t, "reading", r.reading(), round)
		r.play("redo")
		wantEqual(t, "phase", r.view().Phase, rush.Cleanup)
		wantEqual(t, "cues", r.cues(), nil)
	})
}

func TestUndoingAnEarlyEndPlaysOnToTheBell(t *testing.T) {
	withGame(t, twoPlayers, func(_ *testing.T, r *rig) {
		r.play("start")
		time.Sleep(time.Minute)
		r.play("time-up")
		time.Sleep(5 * time.Second)
		r.play("undo")
		time.Sleep(time.Hour)
		r.wantBells(time.Minute, round+5*time.Second)
	})
}

func TestRedoingAnEarlyEndGivesNoTimeBack(t *testing.T) {
	withGame(t, twoPlayers, func(t *testing.T, r *rig) {
		r.play("start", "time-up", "undo")
		time.Sleep(time.Minute)
		r.play("redo", "undo")
		wantEqual(t, "reading", r.reading(), time.Minute)
	})
}

func TestAFalseStartResetsTheRoundAndCanBeRedone(t *testing.T) {
	withGame(t, twoPlayers, func(t *testing.T, r *rig) {
		wantEqual(t, "false start after start", r.play("start").FalseStart, true)
		wantEqual(t, "false start after a tip", r.play("tip").FalseStart, false)
		time.Sleep(7 * time.Second)
		r.play("undo", "undo")
		time.Sleep(time.Hour)
		r.wantBells()
		wantEqual(t, "phase", r.view().Phase, rush.Ready)
		wantEqual(t, "reading", r.reading(), 0)

		r.play("redo")
		wantEqual(t, "phase after redo", r.view().Phase, rush.Paused)
		wantEqual(t, "reading after redo", r.reading(), 7*time.Second)
	})
}

func TestUndoAndRedoAreNamedAndRaiseTheRevision(t *testing.T) {
	withGame(t, twoPlayers, func(t *testing.T, r *rig) {
		before := r.play("start", "tip", "buy", "pause")
		after := r.play("undo")
		wantEqual(t, "undo before", before.Undo.What.Code, "buy")
		wantEqual(t, "undo and redo after", []string{after.Undo.What.Code, after.Redo.What.Code}, []string{"tip", "buy"})
		wantEqual(t, "revision", after.Revision, before.Revision+1)
		wantEqual(t, "news since", len(after.Since(before.Revision)), 1)
		select {
		case <-before.Superseded():
		default:
			t.Error("the earlier snapshot is not stale")
		}
	})
}
