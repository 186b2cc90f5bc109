package web_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"testing"
)

func TestTheLogReflectsUndosAndCorrections(t *testing.T) {
	withBox(t, func(t *testing.T, r *rig) {
		r.get("log").says(`{"entries":[]}`)
		r.post("games", `{"game":"rush","players":["Red","Blue"]}`)
		for _, move := range []string{
			`{"move":"fix","coins":1}`, `{"move":"fix","coins":99}`, `{"move":"undo"}`, `{"move":"fix","orders":1}`, `{"move":"fix","prestige":1}`,
			`{"move":"insert","before":4,"add":{"move":"fix","coins":5}}`,
			`{"move":"amend","entry":6,"to":{"move":"fix","coins":6}}`,
			`{"move":"strike","entry":1,"by":2}`,
		} {
			r.post("moves", move).want(http.StatusOK, nil)
		}
		r.get("state").says("Blue removed")
		r.post("moves", `{"move":"strike","entry":2}`).want(http.StatusConflict, fields{"code": "no-entry"})

		var log struct {
			Entries []struct {
				Entry int
				Move  json.RawMessage
				Words string
			}
		}
		if err := json.Unmarshal(r.get("log").Body.Bytes(), &log); err != nil {
			t.Fatal(err)
		}
		got := ""
		for _, e := range log.Entries {
			got += fmt.Sprintf("%d %s %t; ", e.Entry, e.Move, e.Words != "")
		}
		if want := `6 {"move":"fix","coins":6} true; 4 {"move":"fix","orders":1} true; 5 {"move":"fix","prestige":1} true; `; got != want {
			t.Errorf("the log is %s", got)
		}
	})
}

func TestBreaksLaterNamesTheMoveInWords(t *testing.T) {
	withBox(t, func(_ *testing.T, r *rig) {
		r.post("games", `{"game":"rush","players":["Red","Blue"]}`)
		r.post("moves", `{"move":"start"}`)
		r.post("moves", `{"move":"time-up"}`)
		r.post("moves", `{"move":"strike","entry":1}`).want(http.StatusConflict, fields{"code": "breaks-later"}).says("Time")
	})
}
