//go:build browser

package browsertest

import (
	_ "embed"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

//go:embed testdata/randomtaps.js
var randomTaps string

// slowLink delays all traffic, and loses some requests and some replies.
type slowLink struct {
	box http.Handler

	mu     sync.Mutex
	random *rand.Rand
	// losses counts by idempotency key, so that no request is lost so often that the page gives
	// up.
	losses map[string]int
}

const longestDelay = 300 * time.Millisecond

func (k *kitchen) slowDown(seed uint64) *slowLink {
	link := &slowLink{box: *k.handler.Load(), random: rand.New(rand.NewPCG(seed, 1)), losses: map[string]int{}}
	k.handler.Store(new(http.Handler(link)))
	return link
}

func (l *slowLink) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.Method != http.MethodPost {
		l.box.ServeHTTP(lateWriter{w}, r)
		return
	}
	delay, lost, arrives := l.decide(r.Header.Get("Idempotency-Key"))
	time.Sleep(delay)
	if !lost {
		l.box.ServeHTTP(w, r)
		return
	}
	if arrives {
		l.box.ServeHTTP(httptest.NewRecorder(), r)
	}
	w.Header().Set("Content-Length", "1") // The page must retry a truncated reply itself.
}

func (l *slowLink) decide(key string) (delay time.Duration, lost, arrives bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if lost = l.random.IntN(4) == 0 && l.losses[key] < 2; lost {
		l.losses[key]++
	}
	return time.Duration(l.random.Int64N(int64(longestDelay))), lost, l.random.IntN(2) == 0
}

func (l *slowLink) lost() int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return len(l.losses)
}

// lateWriter makes the event stream lag behind the game.
type lateWriter struct{ http.ResponseWriter }

func (w lateWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }

func (w lateWriter) Write(p []byte) (int, error) {
	time.Sleep(longestDelay / 4)
	return w.ResponseWriter.Write(p)
}

func TestEveryHurriedTapCountsOnceOrIsVisiblyRefused(t *testing.T) {
	const taps, seed = 24, 15
	for name, c := range map[string]struct{ before, halfway []string }{
		"Kitchen Rush": {[]string{rushForTwo, start}, []string{timeUp}},
		"A la carte":   {[]string{alacarteForTwo}, nil},
	} {
		t.Run(name, func(t *testing.T) {
			k := newKitchen(t)
			k.stock(book + "Pie,red,5,6,7,2,2,0,0\nTart,green,5,6,7,0,2,2,0\nRoast,blue,5,6,7,0,0,2,2\n")
			k.play(c.before...)
			link := k.slowDown(seed)
			p := k.newPhone("/log")
			p.ignoreErrors("net::ERR_")
			p.ignoreErrors("status of 4")
			command(p, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: randomTaps})
			p.open("/")

			random := rand.New(rand.NewPCG(seed, 2))
			for i := range taps {
				at := ask[struct{ X, Y float64 }](p, "aimAtAny", random.Float64())
				if i == taps/2 && k.Table.Snapshot().Clock.Running {
					k.play(c.halfway...)
				}
				time.Sleep(time.Duration(random.Int64N(int64(longestDelay)))) // The finger moves to its target.
				p.do(chromedp.TapXY(at.X, at.Y))
				time.Sleep(time.Duration(random.Int64N(int64(longestDelay))))
			}
			p.await("idle")

			tally := ask[struct {
				Taps, Ignored, Refused int
				Aimed                  []string
			}](p, "tally")
			counted, aimed := 0, tally.Aimed
			for entry := range k.Table.Snapshot().Log.All() {
				if entry.Sender.Phone == "" {
					continue
				}
				i := slices.Index(aimed, entry.Move.Name())
				if i < 0 {
					t.Fatalf("%v is out of order or was never aimed at, among %v", entry.Move, tally.Aimed)
				}
				counted, aimed = counted+1, aimed[i+1:]
			}
			t.Logf("%d taps: %d counted, %d refused, %d ignored; the link lost %d", tally.Taps, counted, tally.Refused, tally.Ignored, link.lost())
			if tally.Taps != counted+tally.Refused+tally.Ignored {
				t.Error("the taps do not add up")
			}
			if counted < 3 || link.lost() == 0 {
				t.Error("too little got through, or was lost, to prove anything")
			}
		})
	}
}
