package calendar_test

import (
	"log/slog"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"souschef/device/calendar"
	"souschef/device/store/disk"
	"souschef/device/store/documents"
)

// unknown is how the zero date is printed. The fake system clock starts at the year 2000.
const unknown, systemDate = "0001-01-01T00:00:00Z", "2000-01-01T00:00:00Z"

type rig struct {
	*calendar.Calendar
	t     *testing.T
	card  disk.FS
	docs  *documents.Store
	clock calendar.ClockState
}

func newRig(t *testing.T) *rig {
	t.Helper()
	r := &rig{t: t, card: disk.Memory()}
	r.start()
	t.Cleanup(r.stop)
	return r
}

func (r *rig) start() {
	r.docs, r.clock = documents.Open(r.card, "data", slog.New(slog.DiscardHandler)), calendar.Unset
	r.Calendar = calendar.Load(r.docs, func() calendar.ClockState { return r.clock })
}

func (r *rig) stop() {
	if err := r.docs.Close(); err != nil {
		r.t.Error(err)
	}
}

// do takes steps such as "battery", "restart", "keys=DATE" and "PHONE=DATE".
func (r *rig) do(steps string) {
	for step := range strings.FieldsSeq(steps) {
		who, told, _ := strings.Cut(step, "=")
		date, _ := time.Parse(time.RFC3339, told)
		switch who {
		case "battery", "network":
			r.clock = map[string]calendar.ClockState{"battery": calendar.Battery, "network": calendar.Network}[who]
			r.CheckClock()
		case "restart":
			r.stop()
			r.start()
		case "keys":
			r.SetByKeys(date)
		default:
			r.SetByPhone(who, date)
		}
	}
}

func TestWhichDateIsBelieved(t *testing.T) {
	const right, near, far, reset = "2027-03-14T19:30:00+09:00", "2027-04-14T19:30:00+09:00", "2037-03-14T19:30:00+09:00", "2015-01-01T00:00:00Z"
	for name, c := range map[string]struct{ steps, want string }{
		"nothing":                             {"", unknown},
		"one phone":                           {"a=" + right, right},
		"one phone ten years ahead":           {"a=" + far, unknown},
		"one phone that was reset":            {"a=" + reset, unknown},
		"one far-off phone, twice":            {"a=" + far + " a=" + far, unknown},
		"a phone that is put right":           {"a=" + near + " a=" + right, right},
		"a far-off phone and a plausible one": {"a=" + far + " b=" + right, right},
		"two plausible phones that disagree":  {"a=" + near + " b=" + right, unknown},
		"a third phone":                       {"a=" + near + " b=" + right + " c=" + right, right},
		"two far-off phones that agree":       {"a=" + far + " b=" + far, far},
		"most phones' zone":                   {"a=2027-03-14T10:30:00Z b=" + right + " c=" + right, right},
		"a phone against the keys":            {"keys=" + right + " a=" + near, right},
		"two phones against the keys":         {"keys=" + near + " a=" + right + " b=" + right, right},
		"the keys' local time and a phone":    {"keys=2027-03-14T19:28:00Z a=" + right, right},
		"a phone against a battery":           {"battery a=" + right, systemDate},
		"two phones against a battery":        {"battery a=" + right + " b=" + right, right},
		"phones against the network":          {"network a=" + right + " b=" + right + " c=" + right, systemDate},
		"the keys after the clock":            {"battery keys=" + right + " battery", right},
		"the network after the keys":          {"battery keys=" + right + " network", systemDate},
		"a restart":                           {"a=" + right + " restart", unknown},
		"the zone after a restart":            {"a=" + right + " restart network", "2000-01-01T09:00:00+09:00"},
		"one phone near a confirmed date":     {"keys=" + far + " restart a=" + far, far},
		"one phone after a mistyped date":     {"keys=" + far + " restart a=" + right, right},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				r := newRig(t)
				r.do(c.steps)
				got := r.Now()
				if c.want == systemDate { // It is in this machine's time zone.
					got = got.UTC()
				}
				if got.Format(time.RFC3339) != c.want {
					t.Errorf("the date is %v, want %s", got, c.want)
				}
			})
		})
	}
}

func TestEarlierGamesFollowTheBestDate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		if date := r.Begin("game", time.Now()); !date.IsZero() {
			t.Errorf("with no source the date is %v", date)
		}
		time.Sleep(2 * time.Hour)
		for _, step := range []struct {
			do   string
			want []string
		}{
			{"", nil},
			{"a=2027-04-14T21:00:00+01:00", []string{"2027-04-14T19:00:00+01:00"}},
			{"a=2027-04-14T21:00:05+01:00", nil},
			{"b=2027-03-14T21:00:00+01:00", []string{unknown}},
			{"c=2027-03-14T21:00:00+01:00", []string{"2027-03-14T19:00:00+01:00"}},
			{"network", []string{"2000-01-01T01:00:00+01:00"}},
		} {
			r.do(step.do)
			var got []string
			for _, g := range r.Outdated() {
				got = append(got, g.Date.Format(time.RFC3339))
				r.Stored(g)
			}
			if !slices.Equal(got, step.want) {
				t.Errorf("after %q the new dates are %q, want %q", step.do, got, step.want)
			}
		}
	})
}

func TestUnlikelyYears(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		unlikely := func() []int {
			return slices.DeleteFunc([]int{26, 2020, 2027, 2028, 2062}, func(year int) bool { return !r.IsUnlikely(year) })
		}
		if got := unlikely(); !slices.Equal(got, []int{26, 2062}) {
			t.Errorf("with no date, %v are unlikely", got)
		}
		r.do("keys=2027-03-14T19:30:00Z")
		if got := unlikely(); !slices.Equal(got, []int{26, 2028, 2062}) {
			t.Errorf("in 2027, %v are unlikely", got)
		}
	})
}
