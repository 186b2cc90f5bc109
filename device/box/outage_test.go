package box_test

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"souschef/device/box"
	"souschef/game/rush"
)

const (
	lostPart = "playing on without a part"
	backPart = "a part answers again"
)

// inRound runs a test some seconds into a round, with one glass placed on oven 1.
func inRound(t *testing.T, test func(*testing.T, *flakyBox)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		b := newFlakyBox(t)
		b.switchOn()
		b.startRound()
		b.set("oven-1", true)
		b.wait(3 * time.Second)
		b.wantGlasses(1, "oven-1")
		test(t, b)
	})
}

func TestAMissingExpanderTakesOnlyItsOwnSwitches(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := newFlakyBox(t)
		b.ovens.missing.Store(true)
		b.switchOn()
		b.wantShown("3 switches", "do not answer")

		b.wait(time.Minute)
		b.shown.take()
		b.startRound()
		end := time.Now().Add(4 * time.Minute)
		for _, space := range []string{"oven-1", "sink-1", "store-1"} {
			b.set(space, true)
		}
		b.wait(3 * time.Second)
		b.wantShown("3 switches 3:59", "do not answer")
		b.press("a1")
		b.wait(2 * time.Second)
		b.wantGlasses(3, "sink-1", "store-1")
		b.wantLogged(lostPart + `" part=switches chip=x error="no such chip"`)

		b.wait(time.Until(end) - time.Millisecond)
		if b.wait(time.Millisecond); !b.pin.Sounding() || b.kitchen().Phase != rush.Cleanup {
			t.Errorf("at the bell the phase is %s, and the buzzer sounds: %t", b.kitchen().Phase, b.pin.Sounding())
		}
		b.ovens.missing.Store(false)
		b.wait(10 * time.Second)
		b.wantShown("3 switches", "are back")
	})
}

func TestOneBusErrorMovesNoGlass(t *testing.T) {
	inRound(t, func(t *testing.T, b *flakyBox) {
		before := b.Table.Snapshot().Revision
		b.ovens.glitch.Store(true)
		b.wait(2 * time.Second)
		b.wantShown("3 switches", "do not answer")
		b.wait(10 * time.Second)
		b.wantShown("3 switches", "are back")
		b.wantLogged("input/output error", backPart)
		if moves := b.Table.Snapshot().Revision - before; moves != 0 {
			t.Errorf("%d moves were made", moves)
		}
		b.set("oven-2", true)
		b.wait(2 * time.Second)
		b.wantGlasses(2, "oven-1", "oven-2")
	})
}

func TestEdgesFromADyingExpanderAreNoMoves(t *testing.T) {
	inRound(t, func(_ *testing.T, b *flakyBox) {
		b.set("oven-1", false)
		b.set("oven-2", true)
		b.wait(50 * time.Millisecond)
		b.ovens.dead.Store(true)
		b.set("oven-3", true)
		b.wait(10 * time.Second)
		b.wantGlasses(1, "oven-1")
	})
}

func TestGlassesMovedInAnOutageAreSyncedWithoutCountingAsActions(t *testing.T) {
	inRound(t, func(_ *testing.T, b *flakyBox) {
		b.ovens.dead.Store(true)
		b.wait(5 * time.Second)
		b.set("oven-1", false)
		b.set("oven-2", true)
		b.wait(5 * time.Second)
		b.wantGlasses(1, "oven-1")
		b.ovens.dead.Store(false)
		b.wait(5 * time.Second)
		b.wantGlasses(1, "oven-2")
	})
}

func TestALostSwitchIsNotReadAfterAPause(t *testing.T) {
	inRound(t, func(_ *testing.T, b *flakyBox) {
		// The glass is laid flat, and stood up again unseen.
		b.press("ok")
		b.set("oven-1", false)
		b.wait(time.Second)
		b.ovens.dead.Store(true)
		b.wait(2 * time.Second)
		b.set("oven-1", true)
		b.play("resume")
		b.wait(10 * time.Second)
		b.wantGlasses(1, "oven-1")
	})
}

func TestALostSwitchPlacesNothingInANewRound(t *testing.T) {
	inRound(t, func(_ *testing.T, b *flakyBox) {
		b.ovens.dead.Store(true)
		b.set("oven-1", false)
		b.wait(time.Second)
		b.startRound()
		b.wait(10 * time.Second)
		b.wantGlasses(0)
	})
}

func TestAGlassThatMayBePutBackIsNotLiftedInAnOutage(t *testing.T) {
	inRound(t, func(_ *testing.T, b *flakyBox) {
		b.press("ok")
		b.set("oven-1", false)
		b.wait(time.Second)
		b.play("resume")
		b.ovens.dead.Store(true)
		b.set("oven-1", true)
		b.wait(10 * time.Second)
		b.wantGlasses(1, "oven-1")
	})
}

func TestSwitchesThatReturnInAPauseWaitForTheResume(t *testing.T) {
	inRound(t, func(_ *testing.T, b *flakyBox) {
		b.ovens.dead.Store(true)
		b.wait(5 * time.Second)
		b.play("pause")
		b.set("oven-2", true)
		b.ovens.dead.Store(false)
		b.wait(5 * time.Second)
		b.wantGlasses(1, "oven-1")
		b.play("resume")
		b.wait(5 * time.Second)
		b.wantGlasses(1, "oven-1", "oven-2")
	})
}

func TestASwitchThatWasNotWatchedIsNotCalledStuck(t *testing.T) {
	for _, returns := range []bool{false, true} {
		synctest.Test(t, func(t *testing.T) {
			b := newFlakyBox(t)
			b.set("oven-1", true)
			b.switchOn()
			b.startRound()
			b.ovens.dead.Store(true)
			b.wait(3 * time.Minute)
			b.ovens.dead.Store(!returns)
			b.wait(2 * time.Minute)
			if log := b.logged.take(); strings.Contains(log, "closed all round") || b.kitchen().Phase != rush.Cleanup {
				t.Errorf("in phase %s the log has:\n%s", b.kitchen().Phase, log)
			}
		})
	}
}

func TestAnExpanderThatOpensButDoesNotWorkIsNotBack(t *testing.T) {
	inRound(t, func(_ *testing.T, b *flakyBox) {
		b.ovens.noEdges.Store(true)
		b.wait(5 * time.Second)
		b.set("oven-2", true) // Each trial sees this, until it is gone again.
		b.wait(time.Minute)
		b.set("oven-2", false)
		b.wantLogged(lostPart)
		b.ovens.noEdges.Store(false)
		b.wait(5 * time.Second)
		b.wantLogged(backPart)
		b.wantGlasses(1, "oven-1")
	})
}

func TestALooseWireFloodsNothing(t *testing.T) {
	inRound(t, func(t *testing.T, b *flakyBox) {
		for range 30 {
			b.ovens.glitch.Store(true)
			b.wait(5 * time.Second)
		}
		if log := b.logged.take(); strings.Count(log, backPart) > 3 {
			t.Errorf("the log has:\n%s", log)
		}
		b.wait(box.LongestTrial)
		b.wantLogged(backPart)
		b.wantGlasses(1, "oven-1")

		// After a good minute, it gets the shortest trial again.
		b.wait(box.FlapWindow)
		b.logged.take()
		b.ovens.glitch.Store(true)
		b.wait(box.PollInterval + box.ReopenDelay + box.ShortestTrial)
		b.wantLogged(lostPart, backPart)
	})
}

func TestTheBoxPlaysWithoutItsBuzzer(t *testing.T) {
	for _, fromTheStart := range []bool{true, false} {
		synctest.Test(t, func(t *testing.T) {
			b := newFlakyBox(t)
			b.pin.dead.Store(fromTheStart)
			b.switchOn()
			b.pin.dead.Store(true)
			b.startRound()
			b.wait(time.Minute)
			b.wantShown("The buzzer", "does not answer")
			if b.press("ok"); b.kitchen().Phase != rush.Paused {
				t.Errorf("OK led to the phase %s", b.kitchen().Phase)
			}
			b.wait(time.Second)
			b.wantLogged(lostPart + `" part=buzzer`)

			b.pin.dead.Store(false)
			b.wait(3 * time.Second)
			b.wantShown("The buzzer", "is back")
			b.wantLogged(backPart)
			if b.play("resume"); b.pin.tones.Load() == 0 {
				t.Error("it stays silent")
			}
		})
	}
}
