package table_test

import (
	"strconv"
	"testing"

	"souschef/device/table"
)

// counts reports whether a keyed move or set-up changed the table.
func (r *rig) counts(key, object string) bool {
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

func TestKeysHoldAcrossUndoANewGameAndAPowerCut(t *testing.T) {
	withGame(t, twoPlayers, func(t *testing.T, r *rig) {
		requests := [][2]string{{"a", twoPlayers}, {"b", fix}, {"c", "undo"}, {"d", oneRound}, {"e", fix}}
		for _, request := range requests {
			same(t, "a first "+request[0], r.counts(request[0], request[1]), true)
			same(t, "a second "+request[0], r.counts(request[0], request[1]), false)
		}
		r = r.powerCut()
		for _, request := range requests {
			same(t, "a third "+request[0], r.counts(request[0], request[1]), false)
		}
	})
}

func TestARefusalDoesNotUseUpItsKey(t *testing.T) {
	withGame(t, twoPlayers, func(t *testing.T, r *rig) {
		_, err := r.Submit(table.Request{Move: parse(t, "settle"), Key: "k"})
		same(t, "by the rules", codeOf(err), "wrong-phase")
		_, err = r.Submit(table.Request{Move: parse(t, fix), Key: "k", Seen: 2})
		same(t, "as stale", codeOf(err), table.Stale)
		same(t, "counts", r.counts("k", fix), true)
	})
}

func TestTheLatest10000KeysAreKept(t *testing.T) {
	withGame(t, twoPlayers, func(t *testing.T, r *rig) {
		for n := range 10_001 {
			r.counts(strconv.Itoa(n), fix)
		}
		same(t, "the oldest that is kept", r.counts("1", fix), false)
		same(t, "the one before", r.counts("0", fix), true)
	})
}
