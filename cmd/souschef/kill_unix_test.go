//go:build unix

package main

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"
)

var kills = flag.Int("kills", 5, "how often the daemon is killed while moves are in flight")

const (
	tip    = `{"move":"tip"}`
	phones = 3
	// killsPerGame starts new games often enough to keep the coins within their range.
	killsPerGame = 20
)

// TestEveryAnsweredMoveOutlivesAKill counts tips. Unanswered ones are sent again with the same
// idempotency key, so in the end each must have counted exactly once.
func TestEveryAnsweredMoveOutlivesAKill(t *testing.T) {
	t.Parallel()
	data, dice := t.TempDir(), rand.New(rand.NewPCG(1, 0))
	d := testBinary.start(t, data)
	var coins, answers, keptUnanswered int
	for kill := range *kills {
		if kill%killsPerGame == 0 {
			d.call(http.MethodPost, "games", `{"game":"rush","players":["Red","Blue"],"round_s":3600}`)
			coins = d.call(http.MethodPost, "moves", `{"move":"start"}`).Coins
		} else {
			d.call(http.MethodPost, "moves", `{"move":"resume"}`)
		}
		answered, cutOff := d.tipUntilKilled(kill, 1+dice.Int64N(20), time.Duration(dice.IntN(3000))*time.Microsecond)
		coins, answers = coins+answered, answers+answered
		if kill%4 == 0 {
			killWhileStarting(t, data, time.Duration(dice.IntN(50))*time.Millisecond)
		}

		d = testBinary.start(t, data)
		got := d.call(http.MethodGet, "state", "")
		if got.Phase != "paused" || !got.Saved || got.Coins < coins || got.Coins > coins+len(cutOff) {
			t.Fatalf("kill %d: came back as %+v, want paused with %d coins and at most %d more", kill, got, coins, len(cutOff))
		}
		keptUnanswered += got.Coins - coins
		for _, key := range cutOff {
			got = d.call(http.MethodPost, "moves", tip, "Idempotency-Key", key)
		}
		if coins += len(cutOff); got.Coins != coins {
			t.Fatalf("kill %d: after the retries there are %d coins, want %d", kill, got.Coins, coins)
		}
	}
	t.Logf("%d kills, %d moves answered, %d more stored but not answered", *kills, answers, keptUnanswered)
}

// tipUntilKilled sends tips, and kills the daemon a moment after the given number of answers. It
// returns the number of answered tips, and the keys of the unanswered ones.
func (d *process) tipUntilKilled(round int, answer int64, moment time.Duration) (answered int, cutOff []string) {
	var answers atomic.Int64
	var tipping sync.WaitGroup
	cutOff = make([]string, phones)
	for phone := range phones {
		tipping.Go(func() {
			for n := 0; ; n++ {
				cutOff[phone] = fmt.Sprint(round, "-", phone, "-", n)
				status, reply, err := d.send(http.MethodPost, "/api/v1/moves", strings.NewReader(tip), "Idempotency-Key", cutOff[phone])
				if err != nil {
					return
				}
				if status != http.StatusOK || !strings.Contains(reply, `"saved":true`) {
					d.t.Errorf("a tip returned %d %s", status, reply)
					return
				}
				if answers.Add(1) == answer {
					time.AfterFunc(moment, func() { _ = d.Process.Kill() }) // The exit status below shows whether it worked.
				}
			}
		})
	}
	tipping.Wait()
	if d.t.Failed() {
		d.t.FailNow()
	}
	if err := d.Wait(); d.ProcessState.Sys().(syscall.WaitStatus).Signal() != syscall.SIGKILL {
		d.t.Fatalf("the daemon was not killed, but ended with %v", err)
	}
	return int(answers.Load()), cutOff
}

// killWhileStarting kills a daemon as it starts, when it may be repairing what the last kill left.
func killWhileStarting(t *testing.T, data string, moment time.Duration) {
	cmd := testBinary.serve(t, data)
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	time.AfterFunc(moment, func() { _ = cmd.Process.Kill() }) // The exit status below shows whether it worked.
	if err := cmd.Wait(); cmd.ProcessState.Exited() {
		t.Fatalf("the daemon was not killed, but ended with %v", err)
	}
}
