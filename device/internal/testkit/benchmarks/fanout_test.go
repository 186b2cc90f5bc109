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
	for f, sample := range map[feed]string{pageFeed: "/", apiFeed: "/api/v1/state"} {
		b.Run(f.name, func(b *testing.B) {
			on, address := serveBox(b, b.TempDir())
			play(b, on, fourAtRush, `{"move":"start"}`)
			ours := timeFanOut(b, f, address)

			bareAddress, _ := serve(b, bareServer(len(fetch(b, address, sample, ""))))
			bare := timeFanOut(b, apiFeed, bareAddress)
			report(b, figure{
				"move to the last of 50 phones, p99, " + f.name, "ms", percentile(ours, 99), 20,
				fmt.Sprintf("median %.2g; bare net/http %.2g, median %.2g", percentile(ours, 50), percentile(bare, 99), percentile(bare, 50)),
			})
		})
	}
}

func timeFanOut(b *testing.B, f feed, address string) (delays []time.Duration) {
	const moves = 1000
	all := f.listen(b, address)
	defer all.close()
	for n := range moves {
		sent := time.Now()
		fetch(b, address, movesPath, placement(n))
		delays = append(delays, all.waitForAll().Sub(sent))
	}
	return delays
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
