package gpio_test

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"

	"souschef/hw"
	"souschef/hw/gpio"
	"souschef/hw/keypress"
	"souschef/hw/sim"
)

const ms = time.Millisecond

// TestMain fixes the seed of the property tests. A flag still overrides it.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// tester is implemented by both testing.T and rapid.T.
type tester interface {
	Helper()
	Fatalf(format string, args ...any)
}

func must(t tester, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

func watch(t tester, lines gpio.Lines, inputs ...gpio.Input) *gpio.Buttons {
	t.Helper()
	buttons, err := gpio.NewButtons(lines, inputs)
	must(t, err)
	return buttons
}

// finish lets the contacts settle, halts the buttons, and returns the events not yet read.
func finish(t tester, buttons *gpio.Buttons) []hw.Event {
	t.Helper()
	time.Sleep(time.Second)
	must(t, buttons.Halt())
	var events []hw.Event
	for event := range buttons.Events() {
		events = append(events, event)
	}
	return events
}

var actionNames = map[hw.Action]string{hw.Down: "down", hw.Tap: "tap", hw.Repeat: "repeat", hw.Hold: "hold", hw.Up: "up"}

// formatEvents writes each event as its action and its milliseconds since the start.
func formatEvents(events []hw.Event, start time.Time) string {
	var words []string
	for _, event := range events {
		words = append(words, fmt.Sprintf("%s@%d", actionNames[event.Action], event.At.Sub(start)/ms))
	}
	return strings.Join(words, " ")
}

func TestEdgesBecomeEvents(t *testing.T) {
	for _, c := range []struct {
		name  string
		kind  keypress.Kind
		edges []float64 // in milliseconds; the first closes the contact
		want  string
	}{
		{"a long press is one tap", keypress.Plain, []float64{0, 5000}, "down@0 tap@0 up@5000"},
		{"a lone spike", keypress.Plain, []float64{0, 1.9}, ""},
		{"a spike does not date the next press", keypress.Plain, []float64{0, 1, 50, 90}, "down@50 tap@50 up@90"},
		{"bounce at both ends", keypress.Plain, []float64{0, 1, 2, 3, 4, 80, 81, 82, 85, 86}, "down@0 tap@0 up@80"},
		{"a late bounce on release", keypress.Plain, []float64{0, 80, 95, 96}, "down@0 tap@0 up@80"},
		{"a gap in a press", keypress.Plain, []float64{0, 40, 44, 80}, "down@0 tap@0 up@80"},
		{"a short tap, then another", keypress.Plain, []float64{0, 3, 9, 60}, "down@0 tap@0 up@3 down@9 tap@9 up@60"},
		{"a holdable key taps on release", keypress.Holdable, []float64{0, 598}, "down@0 tap@598 up@598"},
		{"a hold is not also a tap", keypress.Holdable, []float64{0, 5000}, "down@0 hold@600 up@5000"},
		{"a gap does not undo a hold", keypress.Holdable, []float64{0, 599, 601, 900}, "down@0 hold@600 up@900"},
		{"a tap after a hold", keypress.Holdable, []float64{0, 700, 800, 850}, "down@0 hold@600 up@700 down@800 tap@850 up@850"},
		{"a tap does not repeat", keypress.Repeating, []float64{0, 399}, "down@0 tap@0 up@399"},
		{"a switch gives no tap, hold or repeat", keypress.Switch, []float64{0, 1, 2, 5000, 5001, 5002}, "down@0 up@5000"},
		{"repeats speed up", keypress.Repeating, []float64{0, 900}, "down@0 tap@0 repeat@400 repeat@560 repeat@710 repeat@850 up@900"},
	} {
		t.Run(c.name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				wire := newWire()
				buttons := watch(t, wire, gpio.Input{Line: wireLine, Kind: c.kind})
				start := time.Now()
				for _, at := range c.edges {
					time.Sleep(time.Duration(at*float64(ms)) - time.Since(start))
					wire.flip()
				}
				if got := formatEvents(finish(t, buttons), start); got != c.want {
					t.Errorf("got %q, want %q", got, c.want)
				}
			})
		})
	}
}

func TestABusyMachineReportsTheSameTaps(t *testing.T) {
	for _, lag := range []time.Duration{ms, 30 * ms, 50 * ms, 700 * ms} {
		synctest.Test(t, func(t *testing.T) {
			wire := newWire()
			wire.lag = lag
			buttons := watch(t, wire, gpio.Input{Line: wireLine, Kind: keypress.Holdable})
			start := time.Now()
			for _, at := range []int{10, 11, 12, 90, 200, 201, 300, 380} {
				time.Sleep(time.Duration(at)*ms - time.Since(start))
				wire.flip()
			}
			time.Sleep(time.Minute)
			if got, want := formatEvents(finish(t, buttons), start), "down@10 tap@90 up@90 down@300 tap@380 up@380"; got != want {
				t.Errorf("%v late: got %q, want %q", lag, got, want)
			}
		})
	}
}

func TestRepeatsHaveATopSpeed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		wire := newWire()
		buttons := watch(t, wire, gpio.Input{Line: wireLine, Kind: keypress.Repeating})
		wire.flip()
		time.Sleep(3 * time.Second)
		events := finish(t, buttons)
		if gap := events[len(events)-1].At.Sub(events[len(events)-2].At); gap != 50*ms {
			t.Errorf("the last repeats are %v apart, want 50ms", gap)
		}
	})
}

func TestALostEdgeIsRecoveredFromTheLevels(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		wire := newWire()
		buttons := watch(t, wire, gpio.Input{Line: wireLine})
		start := time.Now()
		wire.flip() // a spike, whose end goes unreported
		wire.flipUnseen()
		time.Sleep(100 * ms)
		wire.flip() // a press, whose last bounce goes unreported
		wire.flip()
		wire.flipUnseen()
		if got, want := formatEvents(finish(t, buttons), start), "down@100 tap@100"; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}

func TestAKeyClosedFromTheStartIsNotAPress(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		wire := newWire()
		wire.flipUnseen()
		buttons := watch(t, wire, gpio.Input{Line: wireLine, Kind: keypress.Holdable})
		start := time.Now()
		for range 3 {
			time.Sleep(time.Second)
			wire.flip()
		}
		if got, want := formatEvents(finish(t, buttons), start), "down@2000 hold@2600 up@3000"; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}

func TestIdleKeysAreNotPolled(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		wire := newWire()
		buttons := watch(t, wire, gpio.Input{Line: wireLine, Kind: keypress.Repeating})
		wire.flip()
		time.Sleep(time.Second)
		wire.flip()
		time.Sleep(time.Second)
		before := wire.calls.Load()
		time.Sleep(30 * time.Minute)
		if calls := wire.calls.Load() - before; calls != 0 {
			t.Errorf("%d calls to idle lines", calls)
		}
		finish(t, buttons)
	})
}

func TestEveryBouncingPressCountsOnceAndSoon(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rapid.SyncTest(t, func(t *rapid.T) {
			input := gpio.Input{Name: "ok", Line: 17, ActiveHigh: rapid.Bool().Draw(t, "active high")}
			contacts := sim.NewContacts([]gpio.Input{input}, sim.ContactOptions{Seed: rapid.Uint64().Draw(t, "seed")})
			buttons := watch(t, contacts, input)
			defer func() { must(t, buttons.Halt()) }()
			for range 10 {
				start := time.Now()
				must(t, contacts.Press(17))
				events := []hw.Event{<-buttons.Events(), <-buttons.Events()}
				if delay := time.Since(start); delay > 5*ms {
					t.Fatalf("the tap came after %v", delay)
				}
				held := rapid.IntRange(15, 300).Draw(t, "held")
				time.Sleep(time.Duration(held)*ms - time.Since(start))
				must(t, contacts.Release(17))
				events = append(events, <-buttons.Events())
				if got, want := formatEvents(events, start), fmt.Sprint("down@0 tap@0 up@", held); got != want {
					t.Fatalf("got %q, want %q", got, want)
				}
				time.Sleep(time.Duration(rapid.IntRange(10, 100).Draw(t, "rest")) * ms)
			}
		})
	})
}

func TestTenKeysAtOnceKeepTheirOwnTimes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var inputs []gpio.Input
		for i := range 10 {
			inputs = append(inputs, gpio.Input{Name: fmt.Sprint(i), Line: 27 - i, ActiveHigh: i%2 == 0})
		}
		contacts := sim.NewContacts(inputs, sim.ContactOptions{})
		buttons := watch(t, contacts, inputs...)
		var want []hw.Event
		for _, input := range inputs {
			want = append(want, hw.Event{Name: input.Name, Action: hw.Tap, At: time.Now()})
			must(t, contacts.Press(input.Line))
			time.Sleep(100 * time.Microsecond)
		}
		taps := slices.DeleteFunc(finish(t, buttons), func(e hw.Event) bool { return e.Action != hw.Tap })
		slices.SortFunc(taps, func(a, b hw.Event) int { return a.At.Compare(b.At) })
		if !slices.Equal(taps, want) {
			t.Errorf("got %v, want %v", taps, want)
		}
	})
}

func TestHaltNeedsNoReaderAndClosesTheLines(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		wire := newWire()
		buttons := watch(t, wire, gpio.Input{Line: wireLine, Kind: keypress.Repeating})
		wire.flip()
		time.Sleep(time.Minute) // more repeats than the backlog holds
		must(t, buttons.Halt())
		must(t, buttons.Halt())
		if _, err := wire.NextEdge(time.Now().Add(ms)); !errors.Is(err, os.ErrClosed) {
			t.Errorf("the lines were kept: %v", err)
		}
	})
}

func TestFailedLinesEndTheEvents(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		contacts := sim.NewContacts(nil, sim.ContactOptions{})
		buttons := watch(t, contacts)
		must(t, contacts.Close())
		if event, open := <-buttons.Events(); open {
			t.Errorf("got %v", event)
		}
		if err := buttons.Halt(); !errors.Is(err, os.ErrClosed) {
			t.Errorf("Halt gave %v, want the lines' error", err)
		}
	})
}

func TestNewButtonsRefusesBadInputs(t *testing.T) {
	for want, inputs := range map[string][]gpio.Input{
		`line 5 is given to both "ok" and "back"`: {{Name: "ok", Line: 5}, {Name: "back", Line: 5}},
		`"ok" is of unknown kind 9`:               {{Name: "ok", Kind: 9}},
		"65 inputs":                               make([]gpio.Input, 65),
	} {
		if _, err := gpio.NewButtons(nil, inputs); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %s", err, want)
		}
	}
}
