package sim_test

import (
	"errors"
	"os"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"souschef/hw"
	"souschef/hw/gpio"
	"souschef/hw/sim"
)

var inputs = []gpio.Input{{Line: 5}, {Line: 6, ActiveHigh: true}}

// edgeTimes presses line 5, and returns the times of its edges.
func edgeTimes(t *testing.T, seed uint64) []time.Duration {
	contacts, start := sim.NewContacts(inputs, sim.ContactOptions{Seed: seed}), time.Now()
	if err := errors.Join(contacts.Press(5), contacts.Press(5)); err != nil {
		t.Fatal(err)
	}
	var times []time.Duration
	for {
		edge, err := contacts.NextEdge(start.Add(time.Second))
		if errors.Is(err, os.ErrDeadlineExceeded) {
			return times
		}
		if want := (gpio.Edge{Line: 5, Rising: len(times)%2 == 1, At: time.Now()}); edge != want {
			t.Fatalf("got %v, %v; want %v", edge, err, want)
		}
		times = append(times, time.Since(start))
	}
}

func TestContactsBounceBySeed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for seed := range uint64(50) {
			times := edgeTimes(t, seed)
			if n := len(times); n < 3 || n%2 == 0 || times[n-1] > 3*time.Millisecond {
				t.Errorf("seed %d: edges at %v, want bounces that end closed within 3ms", seed, times)
			}
			if !slices.Equal(times, edgeTimes(t, seed)) || slices.Equal(times, edgeTimes(t, seed+1)) {
				t.Errorf("seed %d does not decide the bounces", seed)
			}
		}
	})
}

func TestContactsRestAtTheirPulls(t *testing.T) {
	contacts := sim.NewContacts(inputs, sim.ContactOptions{})
	if got, err := contacts.Levels(); got != 0b01 || err != nil {
		t.Errorf("got the levels %02b, %v; want 01", got, err)
	}
	if err := contacts.Press(7); err == nil {
		t.Error("pressed a line with no contact")
	}
}

// lateLines imitates a busy host, by delaying some of the calls that wait for an edge.
type lateLines struct {
	gpio.Lines
	waits int
}

func (l *lateLines) NextEdge(deadline time.Time) (gpio.Edge, error) {
	if l.waits++; l.waits%11 == 0 {
		time.Sleep(50 * time.Millisecond)
	}
	return l.Lines.NextEdge(deadline)
}

func TestNoPressIsLostOnABusyHost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const presses = 50
		contacts := sim.NewContacts(inputs, sim.ContactOptions{})
		buttons, err := gpio.NewButtons(&lateLines{Lines: contacts}, inputs)
		if err != nil {
			t.Fatal(err)
		}
		for range presses {
			if err := errors.Join(contacts.Press(6), contacts.Release(6)); err != nil {
				t.Fatal(err)
			}
		}
		time.Sleep(time.Minute)
		if err := buttons.Halt(); err != nil {
			t.Fatal(err)
		}
		taps := 0
		for event := range buttons.Events() {
			if event.Action == hw.Tap {
				taps++
			}
		}
		if taps != presses {
			t.Errorf("%d taps from %d presses", taps, presses)
		}
	})
}
