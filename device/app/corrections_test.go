package app_test

import (
	"testing"
	"testing/synctest"
	"time"

	"souschef/device/app"
	"souschef/device/table"
	"souschef/device/testkit/disktest"
	"souschef/device/testkit/refusaltest"
	"souschef/game"
)

func TestDependentEditsQuoteEntriesAsTheLogHasThem(t *testing.T) {
	r := boot(t, disktest.New())
	r.play(wonRush)
	proposal, err := r.propose(table.Strike(2))
	must(t, err)
	same(t, "dependent edits", len(proposal.Dependent), 2)
	for i, edit := range table.Edits(proposal.Move)[1:] {
		entry, err := r.table.Snapshot().Log.Target(edit)
		must(t, err)
		same(t, "what", proposal.Dependent[i].Args["what"], any(entry.Notices[0]))
	}
}

func TestAnAddedMoveTakesTheTimeOfTheNextUnlessItHasItsOwn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := boot(t, disktest.New())
		r.play(begunRush)
		time.Sleep(100 * time.Second)
		r.play("tip")
		for add, want := range map[string]int{`{"move":"place","at":"oven-1"}`: 100_000, `{"move":"place","at":"oven-1","ms":5}`: 5} {
			proposal, err := r.propose(table.Insert(2, parse(t, add)))
			must(t, err)
			same(t, add, table.Edits(proposal.Move)[0].Group("add").Int("ms"), want)
		}
	})
}

func TestACorrectionCannotSeatNamesakes(t *testing.T) {
	r := boot(t, disktest.New())
	r.play(twoPlayers)
	namesakes := r.table.Snapshot().Setup.With("players", game.List("Red", "red"))
	_, err := r.propose(table.Amend(0, namesakes))
	same(t, "previewed", refusaltest.Code(err), game.BadSetup)
	same(t, "entered", r.enter(app.Request{Move: table.Amend(0, namesakes)}), game.BadSetup)

	// A program may seat them, and the rest of that set-up can still be corrected.
	_, err = r.Setups.Submit(app.Request{Move: namesakes})
	must(t, err)
	_, err = r.propose(table.Amend(0, namesakes.With("rounds", 2)))
	must(t, err)
}

func TestAPreviewHoldsUntilItWouldReadDifferently(t *testing.T) {
	r := boot(t, disktest.New())
	r.play(begunRush, "time-up", `{"move":"served","coins":15,"prestige":1}`)
	confirm := func(p app.Proposal) string {
		_, err := r.Corrections.Confirm(t.Context(), p.Confirm)
		return refusaltest.Code(err)
	}
	amend := func(coins int) app.Proposal {
		p, err := r.propose(table.Amend(3, game.Object{"move": "served", "coins": coins, "prestige": 1}))
		must(t, err)
		return p
	}
	first, second := amend(16), amend(17)
	r.play(`{"move":"served","coins":2,"prestige":0}`)
	same(t, "after another order", confirm(first), accepted)
	same(t, "after a change to its entry", confirm(second), table.Stale)
}
