package web_test

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"souschef/device/web"
)

// pipeListener accepts in-memory connections, so that a real server runs in virtual time.
type pipeListener struct {
	waiting chan net.Conn
	closed  chan struct{}
	// stop shuts the server down, and waits for that.
	stop func()
}

func (w *pipeListener) Accept() (net.Conn, error) {
	select {
	case conn := <-w.waiting:
		return conn, nil
	case <-w.closed:
		return nil, net.ErrClosed
	}
}

func (w *pipeListener) Close() error {
	close(w.closed)
	return nil
}

func (*pipeListener) Addr() net.Addr { return &net.TCPAddr{} }

func (r *rig) serve() *pipeListener { return r.serveWith(web.NewServer(r.options())) }

func (r *rig) serveWith(server *http.Server) *pipeListener {
	w := &pipeListener{waiting: make(chan net.Conn, 2*web.MaxConnections), closed: make(chan struct{})}
	ctx, cancel := context.WithCancel(r.t.Context())
	var serving sync.WaitGroup
	serving.Go(func() {
		if err := web.Serve(ctx, server, w); err != nil {
			r.t.Error(err)
		}
	})
	w.stop = func() {
		cancel()
		serving.Wait()
	}
	r.t.Cleanup(w.stop)
	return w
}

// dial opens a connection and sends the start of a request.
func (r *rig) dial(w *pipeListener, sent string) net.Conn {
	client, server := net.Pipe()
	w.waiting <- server
	r.t.Cleanup(func() { _ = client.Close() }) // A pipe always closes.
	if sent != "" {
		fmt.Fprint(client, sent)
	}
	return client
}

const (
	getEvents = "GET /api/v1/events HTTP/1.1\r\nHost: localhost\r\n"
	postGames = "POST /api/v1/games HTTP/1.1\r\nHost: localhost\r\n"
)

// eventClient is a phone on the event stream.
type eventClient struct {
	status int
	lines  *bufio.Scanner
}

func (r *rig) listenOn(w *pipeListener, headers ...string) eventClient {
	r.t.Helper()
	conn := r.dial(w, getEvents+strings.Join(append(headers, "\r\n"), "\r\n"))
	response, err := http.ReadResponse(bufio.NewReader(conn), nil)
	if err != nil {
		r.t.Fatal(err)
	}
	r.t.Cleanup(func() { _, _ = conn.Close(), response.Body.Close() }) // The stream is cut on purpose.
	return eventClient{response.StatusCode, bufio.NewScanner(response.Body)}
}

// next returns the next line that is not blank, or "" at the end.
func (l eventClient) next() string {
	for l.lines.Scan() {
		if l.lines.Text() != "" {
			return l.lines.Text()
		}
	}
	return ""
}

func TestAStreamSendsTheStateAtOnceAndAtEachChange(t *testing.T) {
	withBox(t, func(t *testing.T, r *rig) {
		w := r.serve()
		wantState := func(phone eventClient) {
			t.Helper()
			if diff := cmp.Diff("data: "+r.get("state").Body.String(), phone.next()+"\n"); diff != "" {
				t.Errorf("event (-want +got):\n%s", diff)
			}
		}
		early := r.listenOn(w)
		wantState(early)
		r.post("games", `{"game":"rush","players":["a\n\ndata: <b>"]}`).want(200, nil)
		wantState(early)
		r.post("moves", start)
		wantState(early)
		time.Sleep(time.Second)
		wantState(r.listenOn(w))
	})
}

func TestAQuietStreamOutlivesTheTimeoutsButNotTheServer(t *testing.T) {
	withBox(t, func(t *testing.T, r *rig) {
		w := r.serve()
		phone := r.listenOn(w)
		phone.next()
		for began := time.Now(); time.Since(began) < 5*time.Minute; {
			if line := phone.next(); !strings.HasPrefix(line, ":") {
				t.Fatalf("after %v came %q", time.Since(began), line)
			}
		}
		asked := time.Now()
		go w.stop()
		if line := phone.next(); line != "" || time.Since(asked) > 0 {
			t.Errorf("%v into the shutdown came %q", time.Since(asked), line)
		}
	})
}

func TestThereMayBe128StreamsAndStalledOnesDelayNobody(t *testing.T) {
	withBox(t, func(t *testing.T, r *rig) {
		w := r.serve()
		for range 127 {
			r.dial(w, getEvents+"\r\n")
		}
		synctest.Wait()
		last := r.listenOn(w)
		last.next()
		if over := r.listenOn(w); last.status != 200 || over.status != 429 || !strings.Contains(over.next(), "128") {
			t.Fatalf("the 128th got %d, and the next %d", last.status, over.status)
		}
		posted := time.Now()
		r.post("games", twoPlayers)
		if line := last.next(); !strings.Contains(line, `"ready"`) || time.Since(posted) > 0 {
			t.Errorf("after %v came %q", time.Since(posted), line)
		}
		time.Sleep(11 * time.Second)
		if status := r.listenOn(w).status; status != 200 {
			t.Errorf("got %d once the stalled should be gone", status)
		}
	})
}

func TestASlowClientIsTimedOutAndAHugeOneRefusedAtOnce(t *testing.T) {
	for _, tt := range []struct {
		name, sent, reply string
		after             time.Duration
	}{
		{"silent", "", "", 5 * time.Second},
		{"slow header", postGames, "", 5 * time.Second},
		{"slow body", postGames + "Content-Length: 99\r\n\r\n" + twoPlayers, "HTTP/1.1 400", 10 * time.Second},
		{"huge body", postGames + "Content-Length: 65537\r\n\r\n", "HTTP/1.1 413", 0},
	} {
		t.Run(tt.name, func(t *testing.T) {
			withBox(t, func(t *testing.T, r *rig) {
				began := time.Now()
				got, _ := io.ReadAll(io.LimitReader(r.dial(r.serve(), tt.sent), 12))
				if string(got) != tt.reply || time.Since(began) != tt.after {
					t.Errorf("got %q after %v", got, time.Since(began))
				}
				r.get("state").want(200, fields{"phase": "idle"})
			})
		})
	}
}

func TestOneConnectionTooManyWaitsItsTurn(t *testing.T) {
	for held, wait := range map[int]time.Duration{web.MaxConnections - 1: 0, web.MaxConnections: 5 * time.Second} {
		withBox(t, func(t *testing.T, r *rig) {
			w, began := r.serve(), time.Now()
			for range held {
				r.dial(w, "")
			}
			if r.listenOn(w); time.Since(began) != wait {
				t.Errorf("behind %d connections the wait was %v", held, time.Since(began))
			}
		})
	}
}
