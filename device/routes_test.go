package device

import (
	"context"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"os"
	"strings"
	"testing"
	"testing/synctest"

	"souschef/device/internal/box"
	"souschef/device/internal/config"
	"souschef/device/internal/emulator"
	"souschef/device/internal/games"
	"souschef/device/internal/testkit/disktest"
	"souschef/device/internal/testkit/wifitest"
	"souschef/device/internal/wifi"
	"souschef/game"
)

// TestThePagesRoutesAreKept covers those that docs/openapi.yaml does not describe.
func TestThePagesRoutesAreKept(t *testing.T) {
	must := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	promised, err := os.ReadFile("testdata/promised-routes.txt")
	must(err)
	synctest.Test(t, func(t *testing.T) {
		emulated, err := emulator.New(games.All, config.Default(), box.Storage{FS: disktest.New(), Dir: "data"}, slog.New(slog.DiscardHandler))
		must(err)
		emulated.ManageWiFi(wifi.Parts{Radio: new(wifitest.Radio)})
		ctx, stop := context.WithCancel(t.Context())
		stopped := make(chan error)
		go func() { stopped <- emulated.Run(ctx) }()
		defer func() { stop(); must(<-stopped) }()

		_, err = emulated.Table.Begin(game.Object{"game": "rush", "players": game.List("Red")})
		must(err)
		emulated.Table.Saved(ctx)
		emulated.Phones.Require(func() netip.AddrPort { return netip.AddrPort{} })
		token, _, err := emulated.Phones.Pair(netip.Addr{}, emulated.Phones.Invitation())
		must(err)

		server := emulated.NewServer()
		isServed := func(route string) bool {
			method, path, _ := strings.Cut(strings.TrimSpace(route), " ")
			request, reply := httptest.NewRequest(method, "http://localhost"+path, nil), httptest.NewRecorder()
			request.Header.Set("Authorization", "Bearer "+token)
			server.Handler.ServeHTTP(reply, request)
			// A route that is there may still not find what an empty form names.
			return reply.Code != http.StatusMethodNotAllowed && !strings.Contains(reply.Body.String(), `data-view="not-found"`)
		}
		if isServed("GET /nowhere") {
			t.Fatal("a route that does not exist passes for one that does")
		}
		for route := range strings.Lines(string(promised)) {
			if !isServed(route) {
				t.Error("promised, and gone:", route)
			}
		}
	})
}
