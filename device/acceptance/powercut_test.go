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

// A cut is what the card holds after losing its power, and how far the evening had got.
type cut struct {
	loss            disktest.Loss
	card            *disktest.FS
	begun, answered int32
}

func TestAPowerCutAtEveryStepOfAnEveningLosesNothingAnswered(t *testing.T) {
	t.Parallel()
	var cuts []cut
	var portraits []map[string]string
	synctest.Test(t, func(t *testing.T) { cuts, portraits = watchEvening(t) })
	wantEveryKindOfChange(t, portraits)

	tried := map[string]bool{}
	for _, c := range cuts {
		// Most kinds of loss leave the same at most steps.
		if same := fmt.Sprint(c.begun, c.answered, c.card.Files()); !tried[same] {
			tried[same] = true
			t.Run(fmt.Sprint(len(tried)), func(t *testing.T) {
				synctest.Test(t, func(t *testing.T) { c.wantRecovery(t, portraits[c.answered], portraits[c.begun]) })
			})
		}
	}
	t.Logf("%d actions, %d steps of the card, %d cuts that differ", len(evening), len(cuts)/len(disktest.Losses()), len(tried))
}

// watchEvening also gives the box's portrait at first, and after each action.
func watchEvening(t *testing.T) (cuts []cut, portraits []map[string]string) {
	var begun, answered atomic.Int32
	card := disktest.New()
	// So that an answer which does not wait for its sync is sure to come before it.
	card.SetSyncDelay(time.Millisecond)
	card.BeforeEachStep(t, func(loss disktest.Loss, left *disktest.FS) {
		cuts = append(cuts, cut{loss, left, begun.Load(), answered.Load()})
	})
	h := host{rig: newRigOn(t, card)}
	for _, action := range evening {
		sleep(50 * time.Millisecond)
		portraits = append(portraits, h.portrait())
		begun.Add(1)
		h.do(action)
		answered.Add(1)
		sleep(50 * time.Millisecond)
		h.wantExportToReplay()
	}
	portraits = append(portraits, h.portrait())
	return cuts, portraits
}

// wantRecovery takes each fact as it was at the last answer or, if an action was
// under way, as that would have left it.
func (c cut) wantRecovery(t *testing.T, answered, underWay map[string]string) {
	r := newRigOn(t, c.card)
	synctest.Wait()
	got, all := r.portrait(), maps.Clone(answered)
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

// wantEveryKindOfChange keeps the evening from going hollow when a screen changes.
func wantEveryKindOfChange(t *testing.T, portraits []map[string]string) {
	changes := map[string]int{}
	for i, after := range portraits[1:] {
		for fact, value := range after {
			if kind, _, _ := strings.Cut(fact, " "); value != portraits[i][fact] && (kind != "finished" || value == "true") {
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
