package app_test

import (
	"fmt"
	"strings"
	"testing"

	"souschef/device/app"
	"souschef/device/table"
	"souschef/device/testkit/disktest"
	"souschef/device/testkit/refusaltest"
)

func TestAnEntrysOwnFormStartsFromItsValues(t *testing.T) {
	r := boot(t, disktest.New())
	r.play(begunRush, `{"move":"upgrade","kind":"oven","cost":4}`)
	g := app.OnTable(r.table.Snapshot())
	entry, err := g.Log.Find(2)
	must(t, err)
	own := g.Replacements(entry).Own
	same(t, "move", fmt.Sprint(own.Move), fmt.Sprint(entry.Move))
	same(t, "keeps its time", own.Move.Has("ms"), true)
	same(t, "fields", len(own.Fields), 2)
}

func TestAnActionOutOfTurnIsOfferedWithoutItsBookkeeping(t *testing.T) {
	r := boot(t, disktest.New())
	const dish = `"dish":{"colour":"red","points":4,"heat":[6,7]}`
	r.play(`{"game":"alacarte","players":["Red","Blue"]}`, `{"move":"pick","player":1,`+dish+`}`, `{"move":"pick","player":2,`+dish+`}`,
		`{"move":"heat","player":2,"die":"3","as_played":true,"spoons":3}`)
	g := app.OnTable(r.table.Snapshot())
	entry, err := g.Log.Find(3)
	must(t, err)
	replacements := g.Replacements(entry)
	same(t, "own", fmt.Sprint(replacements.Own.Move), "map[die:3 move:heat player:2]")
	var faces []string
	for _, offer := range replacements.Variants {
		faces = append(faces, offer.Move.Text("die"))
	}
	same(t, "faces", strings.Join(faces, " "), "1 2 3 all cup choice")
	same(t, "other cooks", len(replacements.Reassigned), 1)
	same(t, "as another cook's", fmt.Sprint(replacements.Reassigned[0].Move), "map[die:3 move:heat player:1]")

	_, err = r.propose(table.Amend(3, replacements.Own.Move))
	same(t, "unchanged", refusaltest.Code(err), "bad-move")
}
