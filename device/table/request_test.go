package table_test

import (
	"strconv"
	"testing"

	"souschef/device/table"
	"souschef/device/testkit/refusaltest"
	"souschef/game"
)

// changesTable sends a move or a set-up with an idempotency key, and reports whether it changed
// the table.
func (r *rig) changesTable(key, object string) bool {
	r.t.Helper()
	before, request, submit := r.Snapshot().Revision, table.Request{Move: parse(r.t, object), Key: key}, r.Submit
	if request.Move.Has("game") {
		submit = r.SubmitSetup
	}
	outcome, err := submit(request)
	if err != nil {
		r.t.Fatal(err)
	}
	return outcome.Revision != before
}

const fix = `{"move":"fix","coins":7}`

func TestIdempotencyKeysSurviveUndoANewGameAndAPowerCut(t *testing.T) {
	withGame(t, twoPlayers, func(t *testing.T, r *rig) {
		requests := [][2]string{{"a", twoPlayers}, {"b", fix}, {"c", "undo"}, {"d", oneRound}, {"e", fix}}
		for _, request := range requests {
			wantEqual(t, "a first "+request[0], r.changesTable(request[0], request[1]), true)
			wantEqual(t, "a second "+request[0], r.changesTable(request[0], request[1]), false)
		}
		r = r.powerCut()
		for _, request := range requests {
			wantEqual(t, "a third "+request[0], r.changesTable(request[0], request[1]), false)
		}
	})
}

func TestARefusalDoesNotUseUpItsKey(t *testing.T) {
	withGame(t, twoPlayers, func(t *testing.T, r *rig) {
		_, err := r.Submit(table.Request{Move: parse(t, "settle"), Key: "k"})
		wantEqual(t, "by the rules", refusaltest.Code(err), "wrong-phase")
		_, err = r.Submit(table.Request{Move: parse(t, fix), Key: "k", Check: func(*table.Snapshot) error { return game.Refuse(table.Stale, nil) }})
		wantEqual(t, "as stale", refusaltest.Code(err), table.Stale)
		wantEqual(t, "counts", r.changesTable("k", fix), true)
	})
}

func TestTheLatest10000KeysAreKept(t *testing.T) {
	withGame(t, twoPlayers, func(t *testing.T, r *rig) {
		for n := range 10_001 {
			r.changesTable(strconv.Itoa(n), fix)
		}
		wantEqual(t, "the oldest that is kept", r.changesTable("1", fix), false)
		wantEqual(t, "the one before", r.changesTable("0", fix), true)
	})
}
