package main

import (
	"context"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"testing"
	"testing/synctest"

	"souschef/device/box"
	"souschef/device/config"
	"souschef/device/emulator"
	"souschef/device/games"
	"souschef/device/testkit/disktest"
)

func TestOnlyABoxOnLoopbackAloneNeedsNoPairing(t *testing.T) {
	t.Parallel()
	for at, want := range map[string]int{"127.0.0.1:80": 200, "[::1]:80": 200, "0.0.0.0:80": 401, "[::]:80": 401, "192.0.2.7:80": 401} {
		synctest.Test(t, func(t *testing.T) {
			d := daemon{config: config.Default(), log: slog.New(slog.DiscardHandler)}
			emulated, err := emulator.New(emulator.Options{Config: d.config, Box: box.Options{
				Games: games.All, Storage: box.Storage{FS: disktest.New(), Dir: "data"}, Network: d.network(netip.MustParseAddrPort(at)), Log: d.log,
			}})
			if err != nil {
				t.Fatal(err)
			}
			server := emulated.NewServer()
			got := httptest.NewRecorder()
			server.Handler.ServeHTTP(got, httptest.NewRequest(http.MethodGet, "http://localhost/api/v1/state", nil))
			if got.Code != want {
				t.Errorf("listening on %s: got %d, want %d", at, got.Code, want)
			}
			ended, end := context.WithCancel(t.Context())
			end()
			if err := emulated.Run(ended); err != nil {
				t.Error(err)
			}
		})
	}
}
