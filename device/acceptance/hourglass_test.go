package acceptance

import (
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"souschef/game/rush"
)

const fourPlayers = `{"game":"rush","players":["A","B","C","D"],"helpers":2,"strict":true}`

var glassKeys = map[string]string{
	"1a": "a1", "2a": "a2", "3a": "a3", "4a": "a4", "h1": "a5",
	"1b": "b1", "2b": "b2", "3b": "b3", "4b": "b4", "h2": "b5",
}

// placements lists the glass and the space of each placement in the log.
func (r *rig) placements() []string {
	var placed []string
	for entry := range r.Table.Snapshot().Log.Backward() {
		if move := entry.Move; move.Name() == "place" {
			placed = append(placed, move.Text("glass")+"@"+move.Text("at"))
		}
	}
	slices.Reverse(placed)
	return placed
}

func TestTenKeysAtOnceAllCountEachWithItsOwnTime(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.fitSwitches() // So each key waits to see whether a switch follows.
		r.post(fourPlayers, `{"move":"start"}`)
		pressedAt := map[string]int{}
		var hands sync.WaitGroup
		for glass, key := range glassKeys {
			at := 1000 + 4*len(pressedAt)
			pressedAt[glass] = at
			hands.Go(func() {
				time.Sleep(time.Duration(at) * time.Millisecond)
				if err := r.Press(t.Context(), key); err != nil {
					t.Error(err)
				}
			})
		}
		hands.Wait()
		sleep(2 * time.Second)

		for _, glass := range r.kitchen().Glasses {
			if off := glass.EmptyMS - 30_000 - pressedAt[glass.Name]; off < 0 || off > 3 {
				t.Errorf("%s counts as turned %d ms after its key closed", glass.Name, off)
			}
		}
	})
}

// wobble closes a switch after a few bounces, as a hastily placed glass would.
func (r *rig) wobble(space string, dice *rand.Rand) {
	for range dice.IntN(3) {
		r.setSwitch(space, true)
		time.Sleep(time.Duration(dice.IntN(60)) * time.Millisecond)
		r.setSwitch(space, false)
	}
	r.setSwitch(space, true)
}

func TestSeventyPlacementsWithBouncingContactsAreSeventyMoves(t *testing.T) {
	t.Parallel()
	glasses := []string{"1a", "2a", "3a", "4a", "h1", "1b", "2b", "3b", "4b", "h2"}
	for seed := range uint64(5) {
		synctest.Test(t, func(t *testing.T) {
			r, dice := newRig(t), rand.New(rand.NewPCG(seed, 0))
			r.fitSwitches()
			r.post(fourPlayers, `{"move":"start"}`)
			began := time.Now()
			free := strings.Fields("oven-1 oven-2 oven-3 oven-4 oven-5 store-1 store-2 store-3 store-4 sink-1 sink-2")
			standing := map[string]string{}
			var want []string
			for n := range 70 {
				time.Sleep(time.Until(began.Add(time.Duration(n) * 3400 * time.Millisecond)))
				glass := glasses[n%len(glasses)]
				if from := standing[glass]; from != "" {
					r.setSwitch(from, false)
					free = append(free, from)
					time.Sleep(time.Duration(200+dice.IntN(300)) * time.Millisecond)
				}
				i := dice.IntN(len(free))
				space := free[i]
				free, standing[glass] = append(free[:i], free[i+1:]...), space
				steps := []func(){func() { r.run("press " + glassKeys[glass]) }, func() { r.wobble(space, dice) }}
				first := dice.IntN(2)
				steps[first]()
				time.Sleep(time.Duration(dice.IntN(400)) * time.Millisecond)
				steps[1-first]()
				want = append(want, glass+"@"+space)

				// An elbow knocks a free space.
				r.setSwitch(free[0], true)
				r.setSwitch(free[0], false)
			}
			sleep(time.Until(began.Add(4 * time.Minute)))

			if diff := cmp.Diff(want, r.placements()); diff != "" {
				t.Errorf("seed %d: placements (-want +got):\n%s", seed, diff)
			}
			if got := r.kitchen().Sheet.Activity.Actions; got != 70 {
				t.Errorf("seed %d: the round's figures count %d", seed, got)
			}
		})
	}
}

func TestAPlacementJustBeforeTheBellCounts(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.fitSwitches()
		r.post(fourPlayers, `{"move":"start"}`)
		sleep(4*time.Minute - 300*time.Millisecond)
		r.setSwitch("oven-1", true)
		sleep(time.Second)
		if got := r.kitchen().Placed["oven-1"]; got != rush.Unnamed {
			t.Errorf("on the oven is %q", got)
		}
	})
}

func TestAChatteringSwitchIsReportedOnceAndFloodsNothing(t *testing.T) {
	t.Parallel()
	for _, half := range []time.Duration{10 * time.Millisecond, 200 * time.Millisecond, 700 * time.Millisecond} {
		t.Run(half.String(), func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				r := newRig(t)
				r.fitSwitches()
				r.post(`{"game":"rush","players":["A","B"],"round_s":40}`, `{"move":"start"}`)
				end := time.Now().Add(40 * time.Second)
				for closed := true; time.Until(end) > time.Second; closed = !closed {
					r.setSwitch("oven-1", closed)
					time.Sleep(half)
				}
				sleep(time.Until(end))

				if moves := len(r.Table.Snapshot().Events); moves > 8 || r.phase() != rush.Cleanup {
					t.Errorf("%d moves, and at the bell the phase is %s", moves, r.phase())
				}
				if reports := strings.Count(r.log.String(), "Oven 1 chatters"); reports != 1 {
					t.Errorf("reported %d times:\n%s", reports, &r.log)
				}
			})
		})
	}
}
