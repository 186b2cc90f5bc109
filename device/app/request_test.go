package app_test

import (
	"testing"

	"souschef/device/app"
	"souschef/device/table"
	"souschef/device/testkit/disktest"
	"souschef/device/testkit/refusaltest"
)

const fix = `{"move":"fix","coins":7}`

func TestAMoveCountsOnlyInTheStageThatItsSenderSaw(t *testing.T) {
	for name, c := range map[string]struct {
		seen, meanwhile []string
		move, want      string
	}{
		"others' moves and a pause": {[]string{"start"}, []string{"tip", "pause", "resume"}, "tip", accepted},
		"a second start":            {nil, []string{"start"}, "start", table.Stale},
		"the next round":            {[]string{"start"}, []string{"time-up", `{"move":"count","coins":30}`, "settle", "start"}, "tip", table.Stale},
		"a new game":                {nil, []string{twoPlayers}, fix, table.Stale},
	} {
		t.Run(name, func(t *testing.T) {
			r := boot(t, disktest.New())
			r.play(append([]string{twoPlayers}, c.seen...)...)
			seen := app.Seen{Scope: app.Stage, Revision: r.table.Snapshot().Revision}
			r.play(c.meanwhile...)
			same(t, "the refusal", r.enter(app.Request{Move: parse(t, c.move), Seen: seen}), c.want)
		})
	}
}

func TestAnEditCountsOnlyForTheEntryThatItsSenderSaw(t *testing.T) {
	r := boot(t, disktest.New())
	id := r.play(twoPlayers, fix).ID
	entry, err := r.table.Snapshot().Log.Find(1)
	must(t, err)
	r.play(`{"move":"fix","prestige":2}`)
	strike := func(seen app.Seen) error {
		_, err := r.Moves.Submit(t.Context(), app.Request{Move: table.Strike(1), Seen: seen, Key: "k"})
		return err
	}
	same(t, "another game", refusaltest.Code(strike(app.Seen{Game: "other"})), table.Stale)
	same(t, "an older entry", refusaltest.Code(strike(app.Seen{Scope: app.Entry, Version: "other"})), table.Stale)
	before := r.table.Snapshot().Revision
	for range 2 {
		same(t, "the entry as seen, and its retry", refusaltest.Code(strike(app.Seen{Game: id, Scope: app.Entry, Version: entry.Version})), accepted)
	}
	same(t, "revision", r.table.Snapshot().Revision, before+1)
}

func TestOnlyAProgramMayOverwriteFiguresWithThemselves(t *testing.T) {
	r := boot(t, disktest.New())
	r.play(twoPlayers, fix, fix)
	for _, sender := range []table.Sender{{AtBox: true}, {Phone: "a"}} {
		same(t, "the refusal", r.enter(app.Request{Move: parse(t, fix), Sender: sender}), app.NothingCorrected)
	}
}
