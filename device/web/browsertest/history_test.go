//go:build browser

package browsertest

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
)

// playEvening stores a won game of each kind, and leaves a third in play.
func (k *kitchen) playEvening() {
	k.t.Helper()
	k.play(`{"game":"rush","players":["Ann","Wolfeschlegelsteinhausenbergerdorff"],"rounds":1}`, start,
		`{"move":"place","glass":"1a","at":"oven"}`, timeUp, `{"move":"served","orders":4,"coins":25,"prestige":4}`, settle)
	k.play(`{"game":"alacarte","players":["Ann","Bob"]}`,
		`{"move":"pick","player":1,"dish":{"colour":"red","points":4,"heat":[3,5],"spices":{"lemon":1}}}`,
		`{"move":"pick","player":2,"dish":{"colour":"blue","points":2,"heat":[2,3]}}`,
		`{"move":"heat","player":1,"die":"3"}`, `{"move":"shake","player":1,"grains":{"lemon":1}}`, `{"move":"no-dish","player":1}`)
	k.play(`{"game":"rush","players":["Cy"]}`)
}

func TestHistoryOpensResumesAndDeletes(t *testing.T) {
	k := newKitchen(t)
	k.playEvening()
	k.play(rushForTwo)
	p := k.newPhone("/history")
	p.tap("main a", "won by Ann")
	p.tap("summary", "Export")
	p.see(`main a[href^="https://app.bgstatsapp.com/"]`, "BG Stats")
	p.tap("button", "Delete")
	p.see("h2", "History")
	if games, err := k.History.Games(t.Context()); err != nil || len(games) != 3 {
		t.Errorf("%d games are left of 4: %v", len(games), err)
	}

	p.tap("main a", "Cy")
	p.see("h2", "unfinished")
	p.tap("button", "Resume")
	p.see("#dial", "5:00")

	p.open("/history")
	p.tap("main a", "Cy")
	p.see("main a", "on the table")
	p.seeNo("main form")
}

func TestRenamingAPlayerKeepsTheirRecord(t *testing.T) {
	k := newKitchen(t)
	k.playEvening()
	k.Roster.Remember(k.Roster.Seat([]string{"Ann"}))
	p := k.newPhone("/players")
	p.tap("main a", "Ann")
	p.see("#games a", "won by Ann")
	p.tap("summary", "Rename")
	p.fill(`details[open] [name="t.rename"]`, "Anna")
	p.tap("details[open] button", "Rename")
	p.see("main a", "Anna")
	p.open("/history")
	p.see("main a", "won by Anna")
	p.open("/game?id=2")
	p.see("#scores", "Anna")
}

func TestTheHistoryIsFiltered(t *testing.T) {
	k := newKitchen(t)
	k.playEvening()
	p := k.newPhone("/history")
	p.await("choose", `#filter [name="game"]`, "A la carte")
	p.tap("#filter button", "Show")
	p.seeNo(".rows a + a")
	p.see(".rows a", "won by Ann")
}

func TestOnlyAMergeMakesTwoPlayersOne(t *testing.T) {
	k := newKitchen(t)
	k.Roster.Remember(k.Roster.Seat([]string{"Bob", "Robert"}))
	bob := k.Roster.Lookup("Bob").ID
	p := k.newPhone("/players")
	p.ignoreErrors("status of 409")
	p.tap("main a", "Bob")
	p.tap("summary", "Rename")
	p.fill(`details[open] [name="t.rename"]`, "Robert")
	p.tap("details[open] button", "Rename")
	p.see("#message", "merge them")

	p.open("/players")
	p.await("choose", "#merge-player select", "Bob")
	p.await("choose", "#merge-rename select", "Robert")
	p.tap("#merge button", "Merge")
	p.seeNo("#merge")
	if got := k.Roster.Find(bob).Name; got != "Robert" {
		t.Errorf("Bob is now %s, want Robert", got)
	}
}

func TestTheHistoryIsAccessible(t *testing.T) {
	k := newKitchen(t)
	k.playEvening()
	k.Roster.Remember(k.Roster.Seat([]string{"Ann", "Wolfeschlegelsteinhausenbergerdorff"}))
	a := newAuditor(k)
	for _, path := range []string{
		"/history", "/game?id=1", "/game?id=2", "/game?id=3", "/statistics", "/players", "/backup",
		"/player?id=" + k.Roster.Lookup("Ann").ID, "/player?id=" + k.Roster.Players()[1].ID, "/history?game=rush",
	} {
		a.open(path)
		a.audit(path)
	}
}

func TestADamagedGameIsNamedAndCanBeDeleted(t *testing.T) {
	k := newKitchen(t)
	k.playEvening()
	first, err := k.History.Find(t.Context(), "1")
	must(t, err)
	must(t, os.WriteFile(first.File, []byte("junk\n"), 0o600))

	p := k.newPhone("/history")
	p.see("main a", "won by Ann")
	p.tap("main a", "The file 000001.jsonl is damaged")
	p.see(".error", "line 1")
	p.tap("button", "Delete")
	p.see("h2", "History")
	p.seeNo(`main a[href$="id=1"]`)
}

func TestABackupBringsBackADeletedGame(t *testing.T) {
	k := newKitchen(t)
	k.playEvening()
	var file bytes.Buffer
	_, err := k.Backups.Write(t.Context(), &file)
	must(t, err)
	path := filepath.Join(t.TempDir(), "backup.tar.gz")
	must(t, os.WriteFile(path, file.Bytes(), 0o600))

	alacarte, err := k.History.Find(t.Context(), "2")
	must(t, err)
	must(t, k.App.Scorebook.Delete(t.Context(), alacarte))

	p := k.newPhone("/backup")
	p.do(chromedp.SetUploadFiles(chromedp.CSS("main input[type=file]"), []string{path}))
	p.tap("#restore button", "")
	p.see("#restored", "Added 1 game")
	p.open("/history")
	p.see("main a", "won by Ann")
}
