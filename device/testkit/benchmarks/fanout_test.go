//go:build linux

package benchmarks

import (
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

const (
	gamesPath = "/api/v1/games"
	movesPath = "/api/v1/moves"
)

// BenchmarkFiftyPhones times a move from its POST until the last phone has read it.
func BenchmarkFiftyPhones(b *testing.B) {
	for _, f := range []feed{pageFeed, apiFeed} {
		b.Run(f.name, func(b *testing.B) {
			on, address := serveBox(b, b.TempDir())
			play(b, on, fourAtRush, `{"move":"start"}`)
			ours, size := timeFanOut(b, f, address)

			bareAddress, _ := serve(b, bareServer(size))
			bare, _ := timeFanOut(b, apiFeed, bareAddress)
			report(b, figure{"move to the last of 50 phones, p99, " + f.name, "ms", percentile(ours, 99), 20, fmt.Sprintf("median %.2g", percentile(ours, 50))})
			report(b, figure{
				"the same against bare net/http, " + f.name, "times", percentile(ours, 99) / percentile(bare, 99), 3,
				fmt.Sprintf("for %d bytes %.2g ms, median %.2g", size, percentile(bare, 99), percentile(bare, 50)),
			})
		})
	}
}

// timeFanOut also returns how many bytes a phone got for a move, on average.
func timeFanOut(b *testing.B, f feed, address string) (delays []time.Duration, size int) {
	const moves = 1000
	all := f.listen(b, address)
	defer all.close()
	for n := range moves {
		sent := time.Now()
		fetch(b, address, movesPath, placement(n))
		delays = append(delays, all.waitForAll().Sub(sent))
	}
	return delays, int(all.bytes.Load()) / moves / phones
}

// bareServer does no more than send so many bytes to every stream at each POST.
func bareServer(size int) *http.Server {
	event := []byte("data: " + strings.Repeat("x", size) + "\n\n")
	var news atomic.Pointer[chan struct{}]
	news.Store(new(make(chan struct{})))
	routes := http.NewServeMux()
	routes.HandleFunc(movesPath, func(http.ResponseWriter, *http.Request) { close(*news.Swap(new(make(chan struct{})))) })
	routes.HandleFunc(apiFeed.path, func(w http.ResponseWriter, r *http.Request) {
		for r.Context().Err() == nil {
			next := *news.Load()
			if _, err := w.Write(event); err != nil || http.NewResponseController(w).Flush() != nil {
				return
			}
			select {
			case <-next:
			case <-r.Context().Done():
			}
		}
	})
	return &http.Server{Handler: routes}
}
