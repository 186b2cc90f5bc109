package acceptance

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"
	"testing/synctest"

	"souschef/device/games"
	"souschef/device/table"
	"souschef/device/testkit/randomgame"
	"souschef/device/text"
	"souschef/device/web/page"
	"souschef/device/web/stream"
	"souschef/game"
)

func (r *rig) site() http.Handler {
	return page.New(page.Options{
		Checkup: r.Checkup, Address: func() netip.AddrPort { return netip.MustParseAddrPort("192.0.2.7:8080") },
		App: r.App, Table: r.Table, Settings: r.Settings, History: r.History, Backups: r.Backups, Games: r.Pages(), Emulator: r.Box,
		SettingsMenu: games.All.SettingsMenu(), Tunes: games.All.Tunes(),
		Messages: r.Messages, Hub: new(stream.Hub), Requests: r.Requests, Paired: true, Log: slog.New(slog.NewTextHandler(r.t.Output(), nil)),
	})
}

// wantWhole fetches a view, and fails if it lacks a word or lets a name be markup.
func (r *rig) wantWhole(site http.Handler, path string) {
	r.t.Helper()
	reply := httptest.NewRecorder()
	site.ServeHTTP(reply, httptest.NewRequest(http.MethodGet, path, nil))
	if reply.Code != http.StatusOK {
		r.t.Fatalf("%s: status %d after %v", path, reply.Code, r.Table.Snapshot().Undo)
	}
	for _, fault := range []string{text.Missing, "no value", "ZgotmplZ", "<marquee"} {
		if _, after, found := strings.Cut(reply.Body.String(), fault); found {
			r.t.Fatalf("%s has %s%.60s", path, fault, after)
		}
	}
}

func TestThePageCanDrawEveryStateOfRandomGames(t *testing.T) {
	const seeds, moves = 4, 120
	for _, rules := range games.All.Rules() {
		t.Run(rules.Name(), func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				r := newRig(t)
				r.fillBook()
				site := r.site()
				for seed := range seeds {
					dice := randomgame.NewGenerator(seed)
					if _, err := r.Table.Begin(dice.Setup(rules).With("players", game.List(`<marquee>"`, "B", "C"))); err != nil {
						t.Fatal(err)
					}
					for n := 0; n < moves && !r.Table.Snapshot().Over; n++ {
						if _, refused := r.Table.Submit(table.Request{Move: dice.Move(r.Table.Snapshot().State)}); refused == nil {
							r.wantWhole(site, "/")
						}
					}
					for _, path := range []string{"/log", "/setup", "/help", "/more", "/box", "/decks", "/recipes", "/recipes?tile=3", "/history", "/game?id=1", "/game?id=none", "/statistics", "/players", "/checkup", "/printout", "/backup"} {
						r.wantWhole(site, path)
					}
				}
			})
		})
	}
}
