package acceptance

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/google/go-cmp/cmp"

	"souschef/device/config"
	"souschef/device/testkit/wifitest"
)

var update = flag.Bool("update", false, "redraw the pictures in testdata/screens")

// TestScreens plays each file in testdata/screens through the emulated pins, and
// compares the LCD with the picture under each line. A line is steps joined by "; ":
// those of package script, and these:
//
//	{...}          a set-up or a move from a phone
//	state {...}    fields that the state must have
//	log NAME:SEAT  the moves that must stand, and whose they are
//	count          starts counting presses
//	presses N      at most N presses since then
//	size 20x4      restarts with that display
//	four-keys      restarts without the optional keys
//	unplug         cuts the power, and boots again
//	damage         the same, with the game's third line damaged
//	book           fills the recipe book with example tiles
//	tiles ROW...   imports tiles: colour,points,heat
//	read-to TEXT   presses OK until the LCD shows that
//	disk full|free
//	switches       restarts with switches fitted
//	close SPACE, open SPACE
//	radio          restarts with Wi-Fi, the password "abcdefhkmnr" and a router
//	join PASSWORD  asks to join that router, whose password is "right one"
//	no-router      switches it off
func TestScreens(t *testing.T) {
	t.Parallel()
	paths, err := filepath.Glob("testdata/screens/*.txt")
	if err != nil || len(paths) == 0 {
		t.Fatal("no scripts:", err)
	}
	for _, path := range paths {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".txt"), func(t *testing.T) {
			want, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			var got strings.Builder
			defer func() {
				if t.Failed() && *update {
					t.Log("\n" + got.String())
				}
			}()
			synctest.Test(t, func(t *testing.T) { newRig(t).draw(&got, string(want)) })
			if *update {
				if err := os.WriteFile(path, []byte(got.String()), 0o644); err != nil {
					t.Fatal(err)
				}
			} else if diff := cmp.Diff(string(want), got.String()); diff != "" {
				t.Errorf("the LCD differs (-want +got):\n%s", diff)
			}
		})
	}
}

// draw writes a script with the pictures that it produces now.
func (r *rig) draw(out *strings.Builder, script string) {
	for line := range strings.Lines(script) {
		if strings.HasPrefix(line, "\t|") {
			continue
		}
		out.WriteString(line)
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		acted := false
		for step := range strings.SplitSeq(line, "; ") {
			if !r.check(step) {
				r.act(step)
				acted = true
			}
		}
		if acted {
			fmt.Fprintf(out, "\t|%s|\n", strings.Join(r.rows(), "|\n\t|"))
		}
	}
}

func (r *rig) act(step string) {
	switch verb, rest, _ := strings.Cut(step, " "); {
	case step[0] == '{':
		r.post(step)
	case verb == "size":
		if _, err := fmt.Sscanf(rest, "%dx%d", &r.config.LCD.Columns, &r.config.LCD.Rows); err != nil {
			r.t.Fatal(step, err)
		}
		r.pullPlug()
	case verb == "four-keys":
		r.fourKeys = true
		r.pullPlug()
	case verb == "unplug":
		r.pullPlug()
	case verb == "damage":
		r.pullPlug(func() {
			path := filepath.Join(dataDir, "games", "000001.jsonl")
			r.card.Put(r.t, path, strings.Replace(r.card.Text(r.t, path), `{"n":3,`, `{"n":3, `, 1))
		})
	case verb == "switches":
		r.fitSwitches()
	case verb == "close", verb == "open":
		r.setSwitch(rest, verb == "close")
	case verb == "radio":
		r.config.WiFi = config.WiFi{Name: "souschef-1234", Password: "abcdefhkmnr"}
		r.fitRadio()
	case verb == "join":
		r.joinHome(rest)
	case verb == "no-router":
		r.radio.Change(func(w *wifitest.World) { w.Routers = nil })
	case verb == "book":
		r.fillBook()
	case verb == "tiles":
		if _, err := r.recipes().Import(strings.NewReader("colour,points,heat\n" + strings.ReplaceAll(rest, " ", "\n"))); err != nil {
			r.t.Fatal(step, err)
		}
	case verb == "read-to":
		for pages := 0; !strings.Contains(strings.Join(r.rows(), "\n"), rest); pages++ {
			if pages == 30 {
				r.t.Fatalf("%s: OK never leads there", step)
			}
			r.act("press ok")
		}
	case verb == "disk":
		r.card.SetFull(rest == "full")
	default:
		r.run(step)
	}
	synctest.Wait()
}

// check runs a step that only inspects the box, and reports whether the step was one of those.
func (r *rig) check(step string) bool {
	switch verb, rest, _ := strings.Cut(step, " "); verb {
	case "count":
		r.player.Presses = 0
	case "presses":
		if most, err := strconv.Atoi(rest); err != nil || r.player.Presses > most {
			r.t.Errorf("%s: it took %d", step, r.player.Presses)
		}
	case "log":
		var moves []string
		for entry := range r.Table.Snapshot().Log.All() {
			moves = append(moves, fmt.Sprint(entry.Move.Name(), ":", entry.Move.Int("player")))
		}
		if got := strings.Join(moves, " "); got != rest {
			r.t.Errorf("%s: it is %s", step, got)
		}
	case "state":
		r.wantState(rest)
	default:
		return false
	}
	return true
}

func (r *rig) wantState(fields string) {
	r.t.Helper()
	view, err := json.Marshal(r.Table.Snapshot().View)
	var want, got map[string]any
	if err != nil || json.Unmarshal(view, &got) != nil || json.Unmarshal([]byte(fields), &want) != nil {
		r.t.Fatalf("cannot compare %s with %s", fields, view)
	}
	for name, value := range want {
		if !reflect.DeepEqual(got[name], value) {
			r.t.Errorf("state %s: %s is %v", fields, name, got[name])
		}
	}
}
