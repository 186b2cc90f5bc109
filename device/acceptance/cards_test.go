package acceptance

import (
	"strings"
	"testing"
	"testing/synctest"

	"souschef/game"
	"souschef/game/rush"
)

func TestARememberedEventComesThroughABackupAndFitsAnotherGame(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		old := newRig(t)
		old.post(`{"game":"rush","players":["Red","Blue"]}`,
			`{"move":"event","name":"Slip"}`, `{"move":"undo"}`,
			`{"move":"event","name":"Fire","round_s":210,"wage":4,"broken":["oven-1"],"reminder":"No frying"}`,
			`{"move":"start"}`, `{"move":"pause"}`)
		synctest.Wait()

		r := newRig(t)
		r.restore(old.download())
		if kept := r.Settings.Collection(rush.Rules{}, "event").All(); len(kept) != 1 {
			t.Errorf("remembered %v, want only the card that was played", kept)
		}
		// A solo round is a minute longer, and here the card's oven is broken already.
		r.post(`{"game":"rush","players":["Red"],"events":true,"wage":0}`, `{"move":"event","broken":["oven-1"]}`,
			`{"move":"start"}`, `{"move":"time-up"}`, `{"move":"settle"}`)
		r.run("wait 3s", "choose Fire")
		r.wantState(`{"round_s":270,"wage":1,"broken":["oven-1","oven-2"]}`)
		if got := r.Table.Snapshot().Undo.Move; got.Text("reminder") != "No frying" || len(game.Items[string](got, "broken")) != 1 {
			t.Errorf("played %v, and the LCD has %s", got, strings.Join(r.rows(), "|"))
		}
	})
}
