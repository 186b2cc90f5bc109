package table_test

import (
	"testing"
	"time"

	"souschef/device/table"
	"souschef/device/testkit/refusaltest"
	"souschef/game"
	"souschef/game/rush"
)

func TestTheMoveAfterTheLimitIsRefused(t *testing.T) {
	withGame(t, twoPlayers, func(t *testing.T, r *rig) {
		r.CountMoves(100_000 - 3)
		r.play("start", "tip", "tip")
		for _, name := range []string{"tip", game.Undo, game.Redo} {
			_, err := r.Submit(table.Request{Move: game.Move(name)})
			wantEqual(t, name, refusaltest.Code(err), table.TooManyMoves)
		}
		wantEqual(t, "coins", r.view().Coins, 3)
	})
}

func TestTheBellRingsEvenAtTheLimit(t *testing.T) {
	withGame(t, twoPlayers, func(_ *testing.T, r *rig) {
		r.CountMoves(table.MaxMoves - 1)
		r.play("start")
		time.Sleep(time.Hour)
		r.wantBells(round)
	})
}

func TestAFalseStartRefusedAtTheLimitLeavesTheClockRunning(t *testing.T) {
	withGame(t, twoPlayers, func(t *testing.T, r *rig) {
		r.CountMoves(table.MaxMoves - 1)
		r.play("start")
		_, err := r.Submit(table.Request{Move: game.Move(game.Undo)})
		wantEqual(t, "refusal", refusaltest.Code(err), table.TooManyMoves)
		wantEqual(t, "phase", r.view().Phase, rush.Action)
	})
}

func TestTheLastMoveMayBeAFalseStart(t *testing.T) {
	withGame(t, twoPlayers, func(t *testing.T, r *rig) {
		r.CountMoves(table.MaxMoves - 2)
		r.play("start", "undo")
		wantEqual(t, "phase", r.view().Phase, rush.Ready)
	})
}
