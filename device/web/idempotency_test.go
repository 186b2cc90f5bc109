package web_test

import (
	"strings"
	"sync"
	"testing"
	"testing/synctest"
)

const (
	tip  = `{"move":"tip"}`
	undo = `{"move":"undo"}`
	key  = "Idempotency-Key"
)

func TestSimultaneousMovesAllCountAndTheirRetriesDoNot(t *testing.T) {
	withBox(t, func(_ *testing.T, r *rig) {
		for range 2 {
			r.post("games", twoPlayers, key, "game").want(200, fields{"revision": 1})
		}
		r.post("moves", start)
		var phones sync.WaitGroup
		for k := range strings.SplitSeq("abcdabcdabcd", "") {
			phones.Go(func() { r.post("moves", tip, key, k).want(200, fields{"saved": true}) })
		}
		phones.Wait()
		r.get("state").want(200, fields{"coins": 5, "revision": 6})
	})
}

func TestARetryWaitsForTheDiskLikeTheFirstTry(t *testing.T) {
	withBox(t, func(t *testing.T, r *rig) {
		r.post("games", twoPlayers)
		release := r.card.Stall()
		answered := make(chan reply, 2)
		for range 2 {
			go func() { answered <- r.post("moves", start, key, "k") }()
		}
		synctest.Wait()
		if len(answered) > 0 {
			t.Error("answered while the disk was stalled")
		}
		release()
		(<-answered).want(200, fields{"saved": true})
		(<-answered).want(200, fields{"saved": true})
	})
}

func TestAKeyMayHave255BytesOfUTF8(t *testing.T) {
	withBox(t, func(_ *testing.T, r *rig) {
		r.post("games", twoPlayers, key, strings.Repeat("k", 256)).want(413, nil).says("255 bytes")
		r.post("games", twoPlayers, key, "\xff").want(400, fields{"code": "bad-key"})
		r.post("games", twoPlayers, key, strings.Repeat("k", 255)).want(200, fields{"revision": 1})
	})
}

func TestAnUndoFromAStaleScreenTakesNothingBack(t *testing.T) {
	withBox(t, func(_ *testing.T, r *rig) {
		idle := r.get("state").Header().Get("ETag")
		r.post("games", twoPlayers, "If-Match", idle).want(200, nil)
		r.post("games", twoPlayers, "If-Match", idle).want(412, nil)
		seen := r.post("moves", start).Header().Get("ETag")
		latest := r.post("moves", tip).Header().Get("ETag")
		r.post("moves", undo, "If-Match", seen).want(412, fields{"code": "stale"})
		r.post("moves", undo, "If-Match", "soon").want(400, nil)
		for range 2 {
			r.post("moves", undo, "If-Match", latest, key, "k").want(200, fields{"coins": 1, "revision": 4})
		}
	})
}
