package gesture_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"
	"time"

	"souschef/device/games/rush/gesture"
)

var (
	spaces = []string{"oven", "sink"}
	epoch  = time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)
)

func at(ms int) time.Time { return epoch.Add(time.Duration(ms) * time.Millisecond) }

func msOf(t time.Time) int { return int(t.Sub(epoch).Milliseconds()) }

// describe writes gestures as "1a on oven at 0, ? off oven at 5000".
func describe(gestures []gesture.Gesture) string {
	var texts []string
	for _, g := range gestures {
		verb := "on"
		if g.Lift {
			verb = "off"
		}
		texts = append(texts, fmt.Sprintf("%s %s %s at %d", cmp.Or(g.Glass, "?"), verb, cmp.Or(g.Space, "?"), msOf(g.At)))
	}
	return strings.Join(texts, ", ")
}

// play feeds a reader events such as "0 key 1a, 300 close oven", with times in
// milliseconds. Before each it collects what is due, as the panel does.
func play(t *testing.T, r *gesture.Reader, events string) (due []gesture.Gesture, chatters int) {
	t.Helper()
	for event := range strings.SplitSeq(events, ",") {
		var ms int
		var verb, name string
		if _, err := fmt.Sscan(event, &ms, &verb, &name); err != nil {
			t.Fatalf("%q: %v", event, err)
		}
		gestures, _ := r.Due(at(ms))
		due = append(due, gestures...)
		switch verb {
		case "key":
			r.Key(name, at(ms))
		case "close", "open":
			if r.Switch(name, verb == "close", at(ms)) {
				chatters++
			}
		case "lose":
			r.MarkLost(name, at(ms))
		case "find":
			r.MarkFound(name, at(ms))
		default:
			t.Fatalf("%q: unknown event", event)
		}
	}
	return due, chatters
}

func TestEventsBecomeGestures(t *testing.T) {
	for _, c := range []struct{ name, events, want string }{
		{"a key alone", "0 key 1a", "1a on ? at 0"},
		{"a switch alone", "0 close oven", "? on oven at 0"},
		{"a key names the switch after it", "0 key 1a, 800 close oven", "1a on oven at 0"},
		{"a key names the switch before it", "0 close oven, 799 key 1a", "1a on oven at 0"},
		{"a key too early", "0 key 1a, 801 close oven", "1a on ? at 0, ? on oven at 801"},
		{"a key too late", "0 close oven, 801 key 1a", "? on oven at 0, 1a on ? at 801"},
		{"the nearer key names a switch", "0 key 1a, 400 key 2a, 500 close oven", "1a on ? at 0, 2a on oven at 400"},
		{"a key names one switch only", "0 key 1a, 100 close oven, 200 close sink", "1a on oven at 0, ? on sink at 200"},
		{"a key does not name a lift", "0 close oven, 5000 open oven, 5300 key 1a", "? on oven at 0, ? off oven at 5000, 1a on ? at 5300"},
		{"a knock is nothing", "0 close oven, 149 open oven", ""},
		{"a short stay counts", "0 close oven, 150 open oven", "? on oven at 0, ? off oven at 150"},
		{"a bounce counts once", "0 close oven, 20 open oven, 40 close oven", "? on oven at 40"},
		{"a wobble is no lift", "0 close oven, 5000 open oven, 5100 close oven", "? on oven at 0"},
		{"a turn has no lift", "0 close oven, 5000 open oven, 6200 close oven", "? on oven at 0, ? on oven at 6200"},
		{"too slow for a turn", "0 close oven, 5000 open oven, 6201 close oven", "? on oven at 0, ? off oven at 5000, ? on oven at 6201"},
		{"a move to another space", "0 close oven, 5000 open oven, 5500 close sink", "? on oven at 0, ? off oven at 5000, ? on sink at 5500"},
		{"switches keep their order", "0 close sink, 10 close oven", "? on sink at 0, ? on oven at 10"},
		{"a lift goes before a key that came while it settled", "0 close oven, 5000 open oven, 5050 key 1a", "? on oven at 0, ? off oven at 5000, 1a on ? at 5050"},
		{"a loss drops a move that was not steady", "0 close oven, 100 lose oven", ""},
		{"a loss is no lift", "0 close oven, 5000 lose oven", "? on oven at 0"},
		{"a glass that is found is no placement", "0 lose oven, 100 close oven, 5000 find oven", ""},
		{"a glass that is found can be lifted", "0 lose oven, 100 close oven, 200 find oven, 5000 open oven", "? off oven at 5000"},
	} {
		t.Run(c.name, func(t *testing.T) {
			r := gesture.NewReader(spaces, always(true))
			due, _ := play(t, r, c.events)
			rest, wake := r.Due(at(60_000))
			if got := describe(append(due, rest...)); got != c.want || !wake.IsZero() {
				t.Errorf("got %q and a wake at %v, want %q and none", got, wake, c.want)
			}
		})
	}
}

func TestAGestureIsDueOnceNothingCanChangeIt(t *testing.T) {
	for _, c := range []struct {
		name      string
		spaces    []string
		glassKeys bool
		events    string
		wantMS    int
	}{
		{"a key with no switches fitted", nil, true, "0 key 1a", 0},
		{"a key with every switch lost", spaces, true, "0 lose oven, 0 lose sink, 0 key 1a", 0},
		{"a key waits for a switch", spaces, true, "0 key 1a", 950},
		{"a switch with no keys fitted", spaces, false, "0 close oven", 150},
		{"a switch waits for a key", spaces, true, "0 close oven", 800},
		{"a key with its switch", spaces, true, "0 key 1a, 100 close oven", 250},
		{"a lift waits for a turn", spaces, false, "0 close oven, 5000 open oven", 6350},
	} {
		t.Run(c.name, func(t *testing.T) {
			r := gesture.NewReader(c.spaces, always(c.glassKeys))
			play(t, r, c.events)
			now := epoch
			// Only the wake times advance the clock, so a wrong one fails the test.
			for range 5 {
				due, wake := r.Due(now)
				if len(due) > 0 {
					if msOf(now) != c.wantMS {
						t.Errorf("%s was due at %d, want %d", describe(due), msOf(now), c.wantMS)
					}
					return
				}
				now = wake
			}
			t.Error("nothing became due")
		})
	}
}

func TestFlushTakesWhatStillWaits(t *testing.T) {
	r := gesture.NewReader(spaces, always(true))
	play(t, r, "0 close oven, 100 close sink")
	if got, want := describe(r.Flush(at(200))), "? on oven at 0"; got != want {
		t.Errorf("flushed %q, want %q", got, want)
	}
	if due, _ := r.Due(at(5000)); describe(due) != "? on sink at 100" {
		t.Errorf("then %q was due, want only the switch that had not settled", describe(due))
	}
}

func TestStateOfASwitch(t *testing.T) {
	for _, c := range []struct {
		name, events string
		closed, lost bool
		sinceMS      int
	}{
		{"closed", "10 close oven, 500 key 1a", true, false, 10},
		{"not yet steadily open", "10 close oven, 500 open oven, 600 key 1a", true, false, 10},
		{"lost, as it last was", "10 close oven, 500 lose oven, 900 key 1a", true, true, 10},
		{"found open", "10 close oven, 500 lose oven, 900 find oven", false, false, 900},
		{"found as it was", "10 close oven, 500 lose oven, 800 close oven, 900 find oven", true, false, 10},
	} {
		t.Run(c.name, func(t *testing.T) {
			r := gesture.NewReader(spaces, always(true))
			play(t, r, c.events)
			if closed, since := r.State("oven"); closed != c.closed || msOf(since) != c.sinceMS || r.Lost("oven") != c.lost {
				t.Errorf("closed %t since %d, lost %t; want %+v", closed, msOf(since), r.Lost("oven"), c)
			}
		})
	}
}

// flicker returns events that close and open the oven's switch several times, holding each position
// for holdMS.
func flicker(times, holdMS int) string {
	var events []string
	for i := range times {
		events = append(events, fmt.Sprintf("%d close oven, %d open oven", 2*i*holdMS, (2*i+1)*holdMS))
	}
	return strings.Join(events, ",")
}

func TestChatterIsReportedOnce(t *testing.T) {
	for _, c := range []struct {
		name                string
		times, holdMS, want int
	}{
		{"39 quick closings", 39, 10, 0},
		{"40 quick closings", 40, 10, 1},
		{"a minute of quick closings", 3000, 10, 1},
		{"4 steady closings", 4, 200, 0},
		{"5 steady closings", 5, 200, 1},
		{"many closings, far apart", 50, 2000, 0},
	} {
		t.Run(c.name, func(t *testing.T) {
			if _, got := play(t, gesture.NewReader(spaces, always(false)), flicker(c.times, c.holdMS)); got != c.want {
				t.Errorf("reported %d times, want %d", got, c.want)
			}
		})
	}
}

func TestAChatteringSwitchCountsOnlyAfterTenStillSeconds(t *testing.T) {
	r := gesture.NewReader(spaces, always(false))
	play(t, r, flicker(40, 10)+", 1000 close oven")
	if due, wake := r.Due(at(10_999)); len(due) > 0 || msOf(wake) != 11_000 {
		t.Errorf("got %q and a wake at %d, want nothing until 11000", describe(due), msOf(wake))
	}
	due, _ := play(t, r, "12000 open oven, 14000 close sink")
	if got, want := describe(due), "? on oven at 1000, ? off oven at 12000"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func always(fitted bool) func() bool { return func() bool { return fitted } }
