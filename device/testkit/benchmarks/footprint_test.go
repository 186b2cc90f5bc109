//go:build linux

package benchmarks

import (
	"fmt"
	"regexp"
	"testing"
	"time"
)

var assetLink = regexp.MustCompile(`/assets/[a-z0-9./]+`)

// BenchmarkMemory has each phone load the page and follow a long round.
func BenchmarkMemory(b *testing.B) {
	const moves = 1000
	souschef := build(b)
	peak := func(dir string) float64 {
		d := souschef.start(b, dir)
		defer d.stop()
		fetch(b, d.address, gamesPath, fourAtRush)
		for range phones {
			for _, asset := range assetLink.FindAllString(fetch(b, d.address, "/", ""), -1) {
				fetch(b, d.address, asset, "")
			}
		}
		all := pageFeed.listen(b, d.address)
		defer all.close()
		fetch(b, d.address, movesPath, `{"move":"start"}`)
		all.waitForAll()
		for n := range moves {
			fetch(b, d.address, movesPath, placement(n))
			all.waitForAll()
		}
		return d.peakMiB()
	}
	alone := souschef.start(b, b.TempDir())
	baseline := fmt.Sprintf("no game and no phone %.3g", alone.peakMiB())
	alone.stop()
	report(b, figure{"peak memory, 50 phones", "MiB", peak(b.TempDir()), 48, baseline})
	report(b, figure{"peak memory, 50 phones and 10,000 games", "MiB", peak(storeFinishedGames(b, manyGames)), 0, ""})
}

// BenchmarkIdle watches a box whose game waits for its players.
func BenchmarkIdle(b *testing.B) {
	const settling, watched = 3 * time.Second, 20 * time.Second
	d := build(b).start(b, b.TempDir())
	defer d.stop()
	percent := func() float64 {
		time.Sleep(settling)
		before := d.cpuTime()
		time.Sleep(watched)
		return 100 * float64(d.cpuTime()-before) / float64(watched)
	}
	fetch(b, d.address, gamesPath, fourAtRush)
	report(b, figure{"idle CPU", "%", percent(), 0.2, ""})
	defer pageFeed.listen(b, d.address).close()
	report(b, figure{"idle CPU, 50 phones", "%", percent(), 0.2, ""})
}
