package acceptance

import (
	"fmt"
	"net/http"
	"testing"
	"testing/synctest"
	"time"

	"souschef/game/rush"
)

// The fake clock's date cannot be set, so here a phone supplies the new date. The tests of
// cmd/souschef change the date under a running process.
func TestADateThatJumpsBothWaysMovesNoBellAndReordersNoGame(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r, years := newRig(t, withPairing(lanAddress)), []int{2031, 2001, 2026, 2025}
		for _, year := range years {
			r.pair()
			r.post(`{"game":"rush","players":["Red"],"round_s":60}`, `{"move":"start"}`)
			end := time.Now().Add(time.Minute)
			date := time.Date(year, 6, 1, 0, 0, 0, 0, time.UTC)
			r.must(http.MethodGet, fmt.Sprint("/page/events?view=play&zone=0&now=", date.UnixMilli()), "")
			sleep(time.Until(end) - time.Millisecond)
			before := r.phase()
			if sleep(time.Millisecond); before != rush.Action || r.phase() != rush.Cleanup {
				t.Errorf("in %d the round's end leads from %s to %s", year, before, r.phase())
			}

			r.post(`{"game":"alacarte","players":["Red","Blue"]}`)
			latest := r.Table.Snapshot().ID
			r.pullPlug()
			games, err := r.History.Games(t.Context())
			if err != nil || games[0].ID != latest || games[0].Date.Year() != year || r.Table.Snapshot().ID != latest {
				t.Fatalf("in %d the newest game is %+v, %v; want %s, and in play", year, games[0], err, latest)
			}
			if length := games[1].Length; length != time.Minute {
				t.Errorf("in %d a game of a minute took %v", year, length)
			}
		}
	})
}
