package history_test

import (
	"bytes"
	"encoding/json"
	"net/url"
	"strings"
	"testing"
	"time"

	"souschef/device/games"
	"souschef/device/history"
	"souschef/device/table"
	"souschef/device/table/gamefile"
	"souschef/device/testkit/disktest"
	"souschef/device/testkit/refusaltest"
	"souschef/game"
)

func TestMovesReplayToTheStoredState(t *testing.T) {
	r := boot(t, disktest.New())
	for _, file := range []string{wonRush, wonAlacarte} {
		g := r.play(file, `{"move":"undo"}`, `{"move":"redo"}`)
		var moves bytes.Buffer
		must(t, r.WriteMoves(r.tb.Context(), g, &moves))
		history, err := gamefile.Play(&moves, rules, func(int, *table.Game, []game.Notice) {})
		must(t, err)
		replayed, err := json.Marshal(history.State().View())
		must(t, err)
		stored, err := r.FinalView(r.tb.Context(), g)
		must(t, err)
		same(t, "state", string(replayed), string(stored))
	}
}

func TestExportsFollowARenameAndKeepNamesText(t *testing.T) {
	r := boot(t, disktest.New())
	g := r.play(wonAlacarte)
	g.ID, g.Length, g.Date = "GAME", 25*time.Minute, time.Date(2026, 3, 14, 19, 30, 0, 0, time.FixedZone("", 9*60*60))
	ids := strings.NewReplacer("RED", r.roster.Lookup(g.Players[0]).ID, "SUM", r.roster.Lookup(g.Players[1]).ID)
	must(t, r.roster.Rename(r.roster.Lookup("Red").ID, "Ann"))

	var sheet strings.Builder
	must(t, r.WriteCSV(&sheet, history.OneGame(g)))
	heading, rows, _ := strings.Cut(sheet.String(), "\n")
	same(t, "byte-order mark", strings.HasPrefix(heading, "\uFEFFid,"), true)
	same(t, "rows", rows, ids.Replace(`GAME,1,2026-03-14 19:30:00,alacarte,25,true,1,Ann,pRED,true,3,3,,,,,,
GAME,1,2026-03-14 19:30:00,alacarte,25,true,2,'=1+1 é,pSUM,false,4,1,,,,,,
`))

	english := games.All.Catalog().English()
	link, err := r.BGStatsLink(g, english)
	must(t, err)
	data, err := url.PathUnescape(strings.TrimPrefix(link, "https://app.bgstatsapp.com/createPlay.html?data="))
	must(t, err)
	same(t, "play", data, ids.Replace(`{"sourceName":"souschef","sourcePlayId":"GAME","playDate":"2026-03-14 10:55:00","durationMin":25,`+
		`"game":{"name":"A la carte","sourceGameId":"alacarte","bggId":217,"highestWins":true,"noPoints":false},"players":[`+
		`{"name":"Ann","sourcePlayerId":"RED","startPlayer":true,"winner":true,"score":3,"rank":1},`+
		`{"name":"=1+1 é","sourcePlayerId":"SUM","startPlayer":false,"winner":false,"score":4,"rank":2}]}`))

	_, err = r.BGStatsLink(r.play(begunRush), english)
	same(t, "an unfinished game", refusaltest.Code(err), history.Unfinished)
}
