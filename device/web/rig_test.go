package web_test

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"

	"github.com/google/go-cmp/cmp"

	"souschef/device/box"
	"souschef/device/config"
	"souschef/device/emulator"
	"souschef/device/games"
	"souschef/device/testkit/disktest"
	"souschef/device/web"
)

const (
	twoPlayers = `{"game":"rush","players":["Red","Blue"]}`
	start      = `{"move":"start"}`
)

var quiet = slog.New(slog.DiscardHandler)

// fields is a subset of a JSON object's fields.
type fields = map[string]any

// rig is the server of an emulated box.
type rig struct {
	t       *testing.T
	card    *disktest.FS
	box     *emulator.Box
	handler http.Handler
}

// withBox runs a test in virtual time.
func withBox(t *testing.T, test func(t *testing.T, r *rig)) {
	t.Helper()
	withWiring(t, config.Default(), test)
}

func withWiring(t *testing.T, c config.Config, test func(t *testing.T, r *rig)) {
	t.Helper()
	withNetwork(t, c, box.Network{}, test)
}

func withNetwork(t *testing.T, c config.Config, network box.Network, test func(t *testing.T, r *rig)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		card := disktest.New()
		emulated, err := emulator.New(emulator.Options{Config: c, Box: box.Options{
			Games: games.All, Storage: box.Storage{FS: card, Dir: "data"}, Network: network, Log: quiet,
		}})
		if err != nil {
			t.Fatal(err)
		}
		ctx, stop := context.WithCancel(t.Context())
		var running sync.WaitGroup
		defer running.Wait()
		defer stop()
		running.Go(func() {
			if err := emulated.Run(ctx); err != nil {
				t.Error(err)
			}
		})
		r := &rig{t: t, card: card, box: emulated}
		r.handler = web.NewServer(r.options()).Handler
		test(t, r)
	})
}

// thePage is the body of every reply of the rig's stub page.
const thePage = "the page"

func (r *rig) options() web.Options {
	page := http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, thePage) })
	return web.Options{App: r.box.App, Table: r.box.Table, Messages: r.box.Messages, Emulator: r.box, Phones: r.box.Phones, Page: page, Hosts: []string{"kitchen.lan"}, Log: quiet}
}

type reply struct {
	*httptest.ResponseRecorder
	t *testing.T
}

func (r *rig) get(route string, headers ...string) reply {
	return r.do(request(http.MethodGet, route, nil), headers...)
}

func (r *rig) post(route, body string, headers ...string) reply {
	return r.do(request(http.MethodPost, route, strings.NewReader(body)), headers...)
}

// visit requests a path outside the API.
func (r *rig) visit(method, path, body string, headers ...string) reply {
	return r.do(httptest.NewRequest(method, "http://localhost"+path, strings.NewReader(body)), headers...)
}

func request(method, route string, body io.Reader) *http.Request {
	return httptest.NewRequest(method, "http://localhost/api/v1/"+route, body)
}

// do sends a request. The headers alternate between names and values.
func (r *rig) do(request *http.Request, headers ...string) reply {
	r.t.Helper()
	for header := range slices.Chunk(headers, 2) {
		request.Header.Set(header[0], header[1])
	}
	recorder := httptest.NewRecorder()
	r.handler.ServeHTTP(recorder, request)
	checkDescribed(r.t, request, recorder)
	return reply{recorder, r.t}
}

// want checks the status and, if any are given, some fields of the body.
func (r reply) want(status int, want fields) reply {
	r.t.Helper()
	if r.Code != status {
		r.t.Fatalf("got %d %.200s, want %d", r.Code, r.Body, status)
	}
	if want == nil {
		return r
	}
	var body fields
	if err := json.Unmarshal(r.Body.Bytes(), &body); err != nil || r.Header().Get("Content-Type") != "application/json" {
		r.t.Fatalf("the body %q is not served as JSON: %v", r.Body, err)
	}
	for name, value := range want {
		if n, ok := value.(int); ok {
			value = float64(n)
		}
		if diff := cmp.Diff(value, body[name]); diff != "" {
			r.t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
	return r
}

func (r reply) says(words string) {
	r.t.Helper()
	if !strings.Contains(r.Body.String(), words) {
		r.t.Errorf("the body %s does not say %q", r.Body, words)
	}
}
