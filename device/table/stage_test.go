package table_test

import (
	"testing"

	"souschef/device/table"
)

func TestAMoveCountsOnlyInTheStageThatItsSenderSaw(t *testing.T) {
	for name, c := range map[string]struct {
		seen, meanwhile []string
		move            string
		refused         bool
	}{
		"others' moves and a pause": {[]string{"start"}, []string{"tip", "pause", "resume"}, "tip", false},
		"a second start":            {nil, []string{"start"}, "start", true},
		"the next round":            {[]string{"start"}, []string{"time-up", `{"move":"count","coins":30}`, "settle", "start"}, "tip", true},
		"a new game":                {nil, []string{twoPlayers}, fix, true},
	} {
		t.Run(name, func(t *testing.T) {
			withGame(t, twoPlayers, func(t *testing.T, r *rig) {
				for _, move := range c.seen {
					r.changesTable("", move)
				}
				shown := r.Snapshot().Revision
				for _, move := range c.meanwhile {
					r.changesTable("", move)
				}
				_, err := r.Submit(table.Request{Move: parse(t, c.move), Shown: shown})
				if wantEqual(t, "refused", err != nil, c.refused); c.refused {
					wantEqual(t, "the code", codeOf(err), table.Stale)
				}
			})
		})
	}
}
