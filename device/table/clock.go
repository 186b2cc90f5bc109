package table

import (
	"time"

	"souschef/game"
)

const (
	// saveClockEvery is how often the running clock is journalled, and so the most time that a power cut can give back.
	saveClockEvery = time.Second
	// staleWarning is how late a warning may be before it would only mislead.
	staleWarning = 250 * time.Millisecond
)

// Clock is a game's clock as time used plus a start mark. It is computed and
// never ticked, and the mark is monotonic, so a change of date leaves it alone.
type Clock struct {
	game.Clock
	// since is when the clock read Elapsed, if it is running.
	since time.Time
}

// Reading returns the time used at a moment.
func (c Clock) Reading(now time.Time) time.Duration {
	if !c.Running {
		return c.Elapsed
	}
	return min(c.Elapsed+now.Sub(c.since), c.Length)
}

// Left returns the time left at a moment.
func (c Clock) Left(now time.Time) time.Duration { return c.Length - c.Reading(now) }

// When returns the moment at which the running clock shows a reading.
func (c Clock) When(reading time.Duration) time.Time { return c.since.Add(reading - c.Elapsed) }

// syncClock starts or stops the clock as the state says. A clock that keeps running
// is left alone, so that moves cannot make it drift.
func (t *Table) syncClock(now time.Time) {
	wanted := game.ClockOf(t.game.State())
	if !wanted.Running || !t.clock.Running {
		t.clock = Clock{wanted, now}
		t.cued, t.clockSaved = wanted.Elapsed, wanted.Elapsed
	}
	t.clock.Length = wanted.Length // A correction may have changed it.
}

// TimeIsUp is the code of the refusal of a move in a round whose bell was undone.
const TimeIsUp = "time-is-up"

// isPastTheBell reports whether a move would go on with a round that has no time left.
func (t *Table) isPastTheBell(move game.Object) bool {
	if clock := game.ClockOf(t.game.State()); !clock.Running || clock.Elapsed < clock.Length || t.clock.Elapsed < clock.Length {
		return false
	}
	after, _, err := t.game.State().Apply(move)
	return err == nil && game.ClockOf(after).Running
}

// deadline returns the next deadline, if the clock runs.
func (t *Table) deadline() (game.Deadline, bool) {
	if !t.clock.Running {
		return game.Deadline{}, false
	}
	timed, _ := t.game.State().(game.Timed)
	return timed.Deadline(t.cued)
}

// runDue plays the moves and sounds the cues that are due, and returns when the next one is.
func (t *Table) runDue(now time.Time) (wake time.Time, pending bool) {
	for {
		due, pending := t.deadline()
		reading := t.clock.Reading(now)
		switch {
		case !pending:
			return time.Time{}, false
		case due.At > reading:
			t.cued = reading
			if reading >= t.nextClockSave() {
				t.saveClock(reading)
			}
			return t.clock.When(min(due.At, t.nextClockSave())), true
		case due.Move != nil:
			if err := t.play(Request{Move: due.Move}, now); err != nil {
				panic("table: the rules refuse the move of their own deadline: " + err.Error())
			}
		default:
			t.cued = due.At
			if reading-due.At <= staleWarning {
				t.signal(due.Cue)
			}
		}
	}
}

func (t *Table) nextClockSave() time.Duration {
	return t.clockSaved.Truncate(saveClockEvery) + saveClockEvery
}
