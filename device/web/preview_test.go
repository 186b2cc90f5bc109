package web_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
)

// Round 1 was entered as 13 coins where the office had 31, so the box had three glasses
// leave and took three prestige. Round 2 was read off the table that obeyed it.
func TestLaterTalliesFollowACorrection(t *testing.T) {
	for slip, want := range map[string][2]int{"typing": {35, 14}, "table": {53, 32}} {
		withBox(t, func(t *testing.T, r *rig) {
			r.post("games", `{"game":"rush","players":["A","B","C"]}`).want(200, nil)
			for _, tally := range []int{13, 44} {
				for _, move := range []string{`"start"`, `"time-up"`, fmt.Sprintf(`"tally","coins":%d,"prestige":4,"orders":5`, tally), `"settle"`} {
					r.post("moves", `{"move":`+move+`}`).want(200, nil)
				}
			}
			var preview struct {
				Move  json.RawMessage
				State struct{ Coins, Prestige int }
			}
			edit := `{"move":"amend","entry":3,"to":{"move":"tally","coins":31,"prestige":4,"orders":5}}`
			reply := r.post("corrections/preview", fmt.Sprintf(`{"edit":%s,"slip":%q}`, edit, slip))
			if err := json.Unmarshal(reply.Body.Bytes(), &preview); err != nil || preview.State.Coins != want[1] || preview.State.Prestige != 7 {
				t.Fatalf("%s: got %s, %v", slip, reply.Body, err)
			}
			if tally := fmt.Sprintf(`"move":"tally","coins":%d,"orders":5,"prestige":7`, want[0]); !strings.Contains(string(preview.Move), tally) {
				t.Errorf("%s: the move %s lacks %s", slip, preview.Move, tally)
			}
			r.get("state").want(200, fields{"coins": 23, "prestige": 4})
			r.post("moves", string(preview.Move)).want(200, fields{"coins": want[1], "prestige": 7})
			r.post("moves", `{"move":"undo"}`).want(200, fields{"coins": 23, "prestige": 4})
		})
	}
}
