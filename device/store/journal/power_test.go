package journal

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"souschef/device/testkit/disktest"
)

// A ledger records what a script added to one game, and how much of that was reported as saved.
type ledger struct {
	begun   bool // and reported as saved
	records []Record
	saved   int
}

// playScript continues the stored game, or begins one, through a full SD card
// and a failed sync, and then plays a second game.
func playScript(t *testing.T, card *disktest.FS) (first, second ledger) {
	t.Helper()
	s, resumed := open(t, card)
	synctest.Wait()
	first = ledger{records: resumed.records, saved: len(resumed.records)}
	first.begun = resumed.Playable() || s.Begin(sampleHeader).Wait(t.Context())
	play := func(l *ledger, r Record) {
		l.records = append(l.records, r)
		if s.Append(r).Wait(t.Context()) {
			l.saved = len(l.records)
		}
		synctest.Wait()
	}

	play(&first, move(1))
	play(&first, Record{ClockMS: 1000})
	for i, name := range []string{"full", "failing sync"} {
		faults[name](card, true)
		play(&first, move(10+i))
		faults[name](card, false)
		awaitRetry()
		play(&first, move(20+i))
	}
	play(&first, Record{Result: []byte(`{"result":"won"}`)})

	second.begun = s.Begin(sampleHeader).Wait(t.Context())
	play(&second, move(2))
	return first, second
}

// check requires everything that was reported as saved, and allows nothing that was not played.
func (l ledger) check(t *testing.T, got *replay) {
	t.Helper()
	switch {
	case got.Status == NoGame && !l.begun:
	case !got.Playable():
		t.Errorf("the game is lost: %+v", got.Resumed)
	case len(got.records) < l.saved || len(got.records) > len(l.records):
		t.Errorf("found %d records, of %d played and %d answered", len(got.records), len(l.records), l.saved)
	default:
		got.want(t, got.Status, l.records[:len(got.records)]...)
	}
}

func TestPowerCutAtEveryStepLosesNothingAnswered(t *testing.T) {
	clean := sample(t)
	damaged := strings.Replace(clean, "240000", "240001", 1)
	for name, text := range map[string]string{"new": "", "torn": clean[:len(clean)-9], "damaged": damaged} {
		for steps, finished := 0, false; !finished; steps++ {
			finished = true // unless the script runs and is cut short
			t.Run(fmt.Sprint(name, "/", steps), func(t *testing.T) {
				synctest.Test(t, func(t *testing.T) {
					card := disktest.New()
					if text != "" {
						card.Put(t, firstGame, text)
					}
					cutAt := card.Steps() + steps
					card.CutPowerAfter(steps)
					first, second := playScript(t, card)
					finished = card.Steps() <= cutAt
					if finished && second.saved == 0 {
						t.Fatal("the script fails even with the power on")
					}

					for _, loss := range disktest.Losses() {
						t.Log("loss:", loss)
						after := card.Reboot(t, loss)
						first.check(t, stored(t, after, firstGame))
						second.check(t, stored(t, after, secondGame))
						if text == damaged && after.Text(t, firstGame) != damaged && !slices.Contains(copies(t, after), damaged) {
							t.Error("the damaged game was cut, and has no copy")
						}
						wantPlayToGoOn(t, after)
					}
				})
			})
		}
	}
}

func wantPlayToGoOn(t *testing.T, card *disktest.FS) {
	t.Helper()
	s, resumed := open(t, card)
	if resumed.Status == NoGame {
		s.Begin(sampleHeader)
	}
	wantSaved(t, s.Append(move(99)), true)
	_, again := open(t, card.Reboot(t, disktest.Drop))
	again.want(t, Intact, append(resumed.records, move(99))...)
}
