package box_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"souschef/device/internal/box"
	"souschef/device/internal/gametest"
)

var monkeySeeds = flag.Int("monkey.seeds", 3, "how many runs the monkey makes for each game")

// brokenMessage matches what the LCD makes of a missing message or argument.
var brokenMessage = regexp.MustCompile(`\?[a-z]+[./]|<no v|%!`)

// TestMonkey presses keys and switches at random, while a phone makes moves.
func TestMonkey(t *testing.T) {
	const steps = 500
	for _, rules := range box.Games {
		for seed := range *monkeySeeds {
			t.Run(fmt.Sprint(rules.Name(), "/", seed), func(t *testing.T) {
				synctest.Test(t, func(t *testing.T) {
					r, dice := newRig(t), gametest.NewDice(seed)
					if seed%2 == 1 {
						r.config.LCD.Columns, r.config.LCD.Rows = 20, 4
					}
					r.fillBook()
					r.fitSwitches()
					if _, err := r.Table.Begin(dice.Setup(rules)); err != nil {
						t.Fatal(err)
					}
					for range steps {
						r.monkey(dice)
						if rows := strings.Join(r.rows(), "\n"); brokenMessage.MatchString(rows) {
							t.Fatalf("the LCD shows\n%s", rows)
						}
					}
					r.wantSameAfterRestart()
				})
			})
		}
	}
}

func (r *rig) monkey(dice gametest.Dice) {
	switch roll, snapshot := dice.IntN(100), r.Table.Snapshot(); {
	case roll < 32:
		r.run("press ok")
	case roll < 70:
		r.run("press " + []string{"plus", "plus", "minus", "back"}[dice.IntN(4)])
	case roll < 80:
		r.run("press " + r.Keys()[dice.IntN(len(r.Keys()))])
	case roll < 85:
		r.run("menu")
	case roll < 89:
		contact := r.Switches()[dice.IntN(len(r.Switches()))]
		r.setSwitch(contact.Name, !contact.Closed)
	case roll < 94:
		sleep(time.Duration(dice.IntN(4000)) * time.Millisecond)
	case !snapshot.Over:
		if _, refused := r.Table.Play(dice.Move(snapshot.State)); refused != nil {
			r.run("wait 2s")
		}
	}
}

// wantSameAfterRestart holds the journal to the live state.
func (r *rig) wantSameAfterRestart() {
	r.t.Helper()
	for r.run("wait 5s"); r.Table.Snapshot().Clock.Running; r.run("wait 5s") {
		r.post(`{"move":"pause"}`)
	}
	live, _ := json.Marshal(r.Table.Snapshot().View)
	r.pullPlug()
	if replayed, _ := json.Marshal(r.Table.Snapshot().View); string(replayed) != string(live) {
		r.t.Errorf("before a restart:\n%s\nafter it:\n%s", live, replayed)
	}
}
