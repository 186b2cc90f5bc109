package acceptance

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"souschef/device/store/disk"
	"souschef/device/testkit/disktest"
)

var cardFaults = []struct {
	name string
	set  func(*disktest.FS, bool)
}{
	{"full", (*disktest.FS).SetFull},
	{"read-only", (*disktest.FS).SetReadOnly},
	{"failing syncs", (*disktest.FS).SetSyncFails},
}

// playing is the evening up to its first change to the history, since those changes need a working
// SD card.
var playing = evening[:slices.IndexFunc(evening, func(step string) bool { return strings.HasPrefix(step, "correct") })]

func TestACardThatFailsForAWhileCatchesUpWithAllOfAnEvening(t *testing.T) {
	t.Parallel()
	const lasting = 9 // actions
	var want map[string]string
	synctest.Test(t, func(t *testing.T) { want = playThrough(t, func(*rig, int) {}) })
	for from := 0; from < len(playing); from += 2 {
		fault := cardFaults[from/2%len(cardFaults)]
		t.Run(fmt.Sprint(fault.name, " from action ", from), func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				got := playThrough(t, func(r *rig, action int) {
					fault.set(r.card, action >= from && action < min(from+lasting, len(playing)))
				})
				if diff := cmp.Diff(want, got); diff != "" {
					t.Errorf("after a restart (-want +got):\n%s", diff)
				}
			})
		})
	}
}

func TestAFullCardIsReportedEverywhereUntilItIsFreed(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		playThrough(t, func(r *rig, action int) {
			if r.card.SetFull(true); action == len(playing) {
				r.wantSavingShown(false)
				r.card.SetFull(false)
				sleep(disk.RetryInterval)
				r.wantSavingShown(true)
			}
		})
	})
}

// playThrough plays the evening, and calls before ahead of each action and after the last. It
// returns the facts that survive a power cut, with each game's ID replaced by its number.
func playThrough(t *testing.T, before func(r *rig, action int)) map[string]string {
	h := eveningRig{rig: newRig(t)}
	for i, action := range playing {
		synctest.Wait()
		before(h.rig, i)
		h.do(action)
	}
	synctest.Wait()
	before(h.rig, len(playing))
	sleep(disk.RetryInterval)
	h.pullPlug()

	games, err := h.History.Games(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	var numbers []string
	for _, g := range games {
		numbers = append(numbers, g.ID, fmt.Sprint(g.Number))
	}
	byNumber, facts := strings.NewReplacer(numbers...), map[string]string{}
	for fact, value := range h.facts() {
		facts[byNumber.Replace(fact)] = byNumber.Replace(value)
	}
	return facts
}

func (r *rig) wantSavingShown(saving bool) {
	r.t.Helper()
	warned := false
	for range 4 { // The warning takes turns with the last row.
		warned = warned || strings.Contains(strings.Join(r.rows(), ""), "not saving")
		sleep(time.Second)
	}
	if warned == saving {
		r.t.Errorf("saving: %t, and the LCD warns: %t", saving, warned)
	}
	for path, field := range map[string]string{"/api/v1/state": "saved", "/api/v1/events": "saved", "/page/events?view=play": "saving"} {
		if want := fmt.Sprintf("%q:%t", field, saving); !strings.Contains(r.must(http.MethodGet, path, ""), want) {
			r.t.Errorf("%s does not say %s", path, want)
		}
	}
}
