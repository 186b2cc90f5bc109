package table

import (
	"time"

	"souschef/game"
)

const (
	// markEvery bounds the time that a power cut can give back.
	markEvery = time.Second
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

// Reading gives the time used at a moment.
func (c Clock) Reading(now time.Time) time.Duration {
	if !c.Running {
		return c.Elapsed
	}
	return min(c.Elapsed+now.Sub(c.since), c.Length)
}

// Left gives the time left at a moment.
func (c Clock) Left(now time.Time) time.Duration { return c.Length - c.Reading(now) }

// When gives the moment at which the running clock shows a reading.
func (c Clock) When(reading time.Duration) time.Time { return c.since.Add(reading - c.Elapsed) }

// follow starts or stops the clock as the state says. A clock that runs on is
// left alone, so that no move can add an error to it.
func (t *Table) follow(now time.Time) {
	wanted := game.ClockOf(t.game.State())
	if !wanted.Running || !t.clock.Running {
		t.clock = Clock{wanted, now}
		t.cued, t.marked = wanted.Elapsed, wanted.Elapsed
	}
	t.clock.Length = wanted.Length // A correction may have changed it.
}

// TimeIsUp is the code of the refusal of a move in a round whose bell was undone.
const TimeIsUp = "time-is-up"

// comesTooLate reports whether a move would go on with a round that has no time left.
func (t *Table) comesTooLate(move game.Object) bool {
	if clock := game.ClockOf(t.game.State()); !clock.Running || clock.Elapsed < clock.Length || t.clock.Elapsed < clock.Length {
		return false
	}
	after, _, err := t.game.State().Apply(move)
	return err == nil && game.ClockOf(after).Running
}

// deadline gives what falls due next, if the clock runs.
func (t *Table) deadline() (game.Deadline, bool) {
	if !t.clock.Running {
		return game.Deadline{}, false
	}
	timed, _ := t.game.State().(game.Timed)
	return timed.Deadline(t.cued)
}

// catchUp does all that is due, and tells when to come back.
func (t *Table) catchUp(now time.Time) (wake time.Time, pending bool) {
	for {
		due, pending := t.deadline()
		reading := t.clock.Reading(now)
		switch {
		case !pending:
			return time.Time{}, false
		case due.At > reading:
			t.cued = reading
			if reading >= t.nextMark() {
				t.mark(reading)
			}
			return t.clock.When(min(due.At, t.nextMark())), true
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

func (t *Table) nextMark() time.Duration { return t.marked.Truncate(markEvery) + markEvery }
