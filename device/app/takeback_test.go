package app_test

import (
	"testing"

	"souschef/device/app"
	"souschef/device/table"
	"souschef/device/testkit/disktest"
	"souschef/device/testkit/refusaltest"
	"souschef/game"
	"souschef/game/alacarte"
	"souschef/game/rush"
)

func TestTakingBackAnOlderCorrectionRestoresWhatItRemoved(t *testing.T) {
	r := boot(t, disktest.New())
	played := []string{twoCooks, pick(red, 2, 3, 2), pick(blue, 6, 7, 2), roll(red, 3), lemonShake, roll(red, 1), `{"move":"bin","player":1}`, pick(red, 6, 7, 2)}
	r.play(append(played, roll(blue, 1))...)
	want := movesOf(r.table.Snapshot().Log)

	id := r.play(played...).ID
	r.correct(id, table.Amend(1, parse(t, pick(red, 2, 5, 2))), game.InTyping)
	r.play(roll(blue, 1))
	r.correct(id, app.TakeBack(8), "")
	same(t, "entries", movesOf(r.table.Snapshot().Log), want)

	_, err := r.propose(app.TakeBack(8))
	same(t, "a second time", refusaltest.Code(err), game.BadMove)
}

func TestTakingBackAnOlderCorrectionReturnsTheRollsThatItReassigned(t *testing.T) {
	r := boot(t, disktest.New())
	id := r.play(twoCooks, pick(red, 6, 7, 2), pick(blue, 6, 7, 2), roll(red, 1), roll(red, 1), roll(red, 3), roll(blue, 1)).ID
	r.correct(id, table.Insert(5, parse(t, roll(red, 2))), game.InTyping)
	r.play(roll(blue, 2), roll(red, 1))
	v := viewOf[alacarte.View](r.correct(id, app.TakeBack(7), "").After)
	same(t, "heats", []int{v.Players[0].Heat, v.Players[1].Heat}, []int{6, 3})
	same(t, "the turn", v.DueTurn(), alacarte.DueTurn{Seat: red, Spoons: 2})
}

func TestTalliesSinceACorrectionFollowItsTakingBack(t *testing.T) {
	for slip, coins := range map[game.Slip]int{game.InTyping: 47, game.AtTable: 65} {
		r := boot(t, disktest.New())
		id := r.play(twoPlayers, tallied(13), tallied(44)).ID
		r.correct(id, table.Amend(3, tally(31)), slip)
		r.play(tallied(coins))
		v := viewOf[rush.View](r.correct(id, app.TakeBack(9), "").After)
		same(t, "coins and prestige", []int{v.Coins, v.Prestige}, []int{35, 3})
		second, err := r.table.Snapshot().Log.Find(7)
		must(t, err)
		same(t, "the second tally", second.Move, tally(44))
	}
}

func TestAnUndoSaysWhatToMoveBackUntilTheNextMove(t *testing.T) {
	r := boot(t, disktest.New())
	moveBack := func() []string { return r.words(r.Corrections.MoveBack(r.table.Snapshot())) }
	id := r.play(twoPlayers, tallied(13)).ID
	r.correct(id, table.Amend(3, tally(31)), game.InTyping)
	same(t, "after the correction", moveBack(), nil)
	r.play("undo")
	same(t, "after its undo", moveBack(), []string{
		"Only if you had already put the pieces right:",
		"Put 3 coins back in the office, so that it holds 1", "Move the prestige marker to 3", glassOut,
	})
	r.play("start")
	same(t, "after the next move", moveBack(), nil)
	r.play("undo")
	same(t, "after that move's undo", moveBack(), nil)
}
