package web_test

import (
	"net/http"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"
)

func TestWithNoGameTheBoxIsIdle(t *testing.T) {
	withBox(t, func(_ *testing.T, r *rig) {
		r.get("state").want(200, fields{"phase": "idle", "revision": 0, "clock_ms": nil})
		r.post("moves", start).want(409, fields{"code": "no-game"})
	})
}

func TestRepliesCarryTheNewStateAndTheClock(t *testing.T) {
	withBox(t, func(_ *testing.T, r *rig) {
		r.post("games", twoPlayers).want(200, fields{"phase": "ready", "revision": 1, "clock_ms": 0, "saved": true})
		r.post("moves", start).want(200, fields{"phase": "action", "revision": 2})
		time.Sleep(1500 * time.Millisecond)
		r.get("state").want(200, fields{"clock_ms": 1500, "revision": 2})
		r.post("moves", `{"move":"tip"}`).want(200, fields{"coins": 2, "undo": "A tip of 1"})
		r.post("moves", `{"move":"undo"}`).want(200, fields{"coins": 1, "revision": 4, "redo": "A tip of 1", "clock_ms": 1500})
	})
}

func TestARefusalHasAStatusACodeAndAMessage(t *testing.T) {
	for _, tt := range []struct {
		route, body   string
		status        int
		code, message string
	}{
		{"moves", `{"move":"settle"}`, 409, "wrong-phase", "ready phase"},
		{"moves", `{"move":"undo"}`, 409, "nothing-to-undo", "nothing to undo"},
		{"moves", `{"move":"satrt"}`, 400, "bad-move", `did you mean \"start\"`},
		{"moves", `{"move":"tip","ms":"soon"}`, 400, "bad-move", "whole number"},
		{"moves", `{"move":"tip","ms":-1}`, 400, "bad-move", "whole number"},
		{"moves", `{"move":`, 400, "bad-move", "not valid JSON"},
		{"moves", ``, 400, "bad-move", "not valid JSON"},
		{"games", `[]`, 400, "bad-setup", "one JSON object"},
		{"games", `{"game":"rash","players":["A"]}`, 400, "bad-setup", `did you mean \"rush\"`},
	} {
		t.Run(tt.route+" "+tt.body, func(t *testing.T) {
			withBox(t, func(_ *testing.T, r *rig) {
				r.post("games", twoPlayers)
				r.post(tt.route, tt.body).want(tt.status, fields{"code": tt.code}).says(tt.message)
				r.get("state").want(200, fields{"phase": "ready", "revision": 1})
			})
		})
	}
}

func TestARequestMayHave64KiB(t *testing.T) {
	withBox(t, func(_ *testing.T, r *rig) {
		full := twoPlayers + strings.Repeat(" ", 64<<10-len(twoPlayers))
		r.post("games", full).want(200, nil)
		r.post("games", full+" ").want(413, fields{"code": "too-large"}).says("64 KiB")

		// The length of these is not declared.
		r.do(request(http.MethodPost, "games", iotest.HalfReader(strings.NewReader(full)))).want(200, nil)
		r.do(request(http.MethodPost, "games", iotest.HalfReader(strings.NewReader(full+" ")))).want(413, nil)
	})
}

func TestANameMayHave40Characters(t *testing.T) {
	withBox(t, func(_ *testing.T, r *rig) {
		r.post("games", strings.Replace(twoPlayers, "Red", strings.Repeat("寿", 40), 1)).want(200, nil)
		r.post("games", strings.Replace(twoPlayers, "Red", strings.Repeat("a", 41), 1)).want(413, nil).says("40 characters")
	})
}

func TestAMoveIsAnsweredOnlyOnceItIsOnDisk(t *testing.T) {
	withBox(t, func(t *testing.T, r *rig) {
		r.post("games", twoPlayers)
		release := r.card.Stall()
		answered := make(chan reply, 1)
		go func() { answered <- r.post("moves", start) }()
		synctest.Wait()
		if len(answered) > 0 {
			t.Error("the move was answered while the disk was stalled")
		}
		r.get("state").want(200, fields{"phase": "action"})
		release()
		(<-answered).want(200, fields{"saved": true})
	})
}

func TestOnAFullDiskRepliesSayNotSaved(t *testing.T) {
	withBox(t, func(_ *testing.T, r *rig) {
		r.post("games", twoPlayers)
		r.card.SetFull(true)
		r.post("moves", start).want(200, fields{"phase": "action", "saved": false})
		synctest.Wait()
		r.get("state").want(200, fields{"saved": false})
		r.card.SetFull(false)
		time.Sleep(time.Minute)
		r.get("state").want(200, fields{"saved": true})
	})
}

func TestAnotherSitesPageCannotPlay(t *testing.T) {
	withBox(t, func(_ *testing.T, r *rig) {
		foreign := request(http.MethodPost, "games", strings.NewReader(twoPlayers))
		foreign.Header.Set("Sec-Fetch-Site", "cross-site")
		r.do(foreign).want(403, nil)
		r.get("state").want(200, fields{"phase": "idle"})
	})
}
