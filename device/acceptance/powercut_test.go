package acceptance

import (
	"fmt"
	"maps"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"souschef/device/testkit/disktest"
)

// A powerCut has what the SD card holds after losing power, and how many actions had been begun
// and answered.
type powerCut struct {
	loss            disktest.Loss
	card            *disktest.FS
	begun, answered int32
}

func TestAPowerCutAtEveryStepOfAnEveningLosesNothingAnswered(t *testing.T) {
	t.Parallel()
	var cuts []powerCut
	var factsByAction []map[string]string
	synctest.Test(t, func(t *testing.T) { cuts, factsByAction = recordEvening(t) })
	wantEveryKindOfChange(t, factsByAction)

	tried := map[string]bool{}
	for _, c := range cuts {
		// At most steps, several kinds of loss leave the same files.
		if same := fmt.Sprint(c.begun, c.answered, c.card.Files()); !tried[same] {
			tried[same] = true
			t.Run(fmt.Sprint(len(tried)), func(t *testing.T) {
				synctest.Test(t, func(t *testing.T) { c.wantRecovery(t, factsByAction[c.answered], factsByAction[c.begun]) })
			})
		}
	}
	t.Logf("%d actions, %d steps of the card, %d cuts that differ", len(evening), len(cuts)/len(disktest.Losses()), len(tried))
}

// recordEvening plays the evening. It returns every possible power cut, and the stored facts at
// the start and after each action.
func recordEvening(t *testing.T) (cuts []powerCut, factsByAction []map[string]string) {
	var begun, answered atomic.Int32
	card := disktest.New()
	// With this delay, an answer that does not wait for its sync is sure to come before it.
	card.SetSyncDelay(time.Millisecond)
	card.BeforeEachStep(t, func(loss disktest.Loss, left *disktest.FS) {
		cuts = append(cuts, powerCut{loss, left, begun.Load(), answered.Load()})
	})
	h := eveningRig{rig: newRigOn(t, card)}
	for _, action := range evening {
		sleep(50 * time.Millisecond)
		factsByAction = append(factsByAction, h.storedFacts())
		begun.Add(1)
		h.do(action)
		answered.Add(1)
		sleep(50 * time.Millisecond)
		h.wantExportToReplay()
	}
	factsByAction = append(factsByAction, h.storedFacts())
	return cuts, factsByAction
}

// wantRecovery checks that each fact is as it was at the last answer, or as the action that was
// under way would have left it.
func (c powerCut) wantRecovery(t *testing.T, answered, underWay map[string]string) {
	r := newRigOn(t, c.card)
	synctest.Wait()
	got, all := r.storedFacts(), maps.Clone(answered)
	maps.Copy(all, underWay)
	maps.Copy(all, got)
	for fact := range all {
		if got[fact] != answered[fact] && got[fact] != underWay[fact] {
			t.Errorf("%s at action %d, %q (answered: %t): %s is\n%s\nwant\n%s",
				c.loss, c.begun, evening[max(c.begun-1, 0)], c.begun == c.answered, fact, got[fact], answered[fact])
		}
	}
	if r.wantExportToReplay(); !r.Table.Snapshot().Saving {
		t.Errorf("%s at action %d: the box is not saving", c.loss, c.begun)
	}
}

// wantEveryKindOfChange checks that the evening still changes every kind of fact, which a change
// to a screen could silently prevent.
func wantEveryKindOfChange(t *testing.T, factsByAction []map[string]string) {
	changes := map[string]int{}
	for i, after := range factsByAction[1:] {
		for fact, value := range after {
			if kind, _, _ := strings.Cut(fact, " "); value != factsByAction[i][fact] && (kind != "finished" || value == "true") {
				changes[kind]++
			}
		}
	}
	for kind, least := range map[string]int{"setting": 2, "preset": 3, "roster": 3, "recipes": 3, "game": 25, "finished": 4} {
		if changes[kind] < least {
			t.Errorf("the evening has %d changes of kind %q, want %d", changes[kind], kind, least)
		}
	}
}
