package table

import (
	"slices"
	"time"

	"souschef/game"
)

// maxHurries is how often one move is asked for. After that the players have left the table.
const maxHurries = 3

// Hurry is a reminder to a slow player. It is no move, and is not stored.
type Hurry struct {
	Notice game.Notice
	At     time.Time
}

// waiting is the wait for the next move of a [game.TurnClocked] state. Only a move
// starts one, so a game that comes back after a restart is silent until it is played.
type waiting struct {
	since time.Time
	// left counts the hurries still to come.
	left   int
	latest *Hurry
}

// Attend tells the table that someone is busy at the box, which puts off the next hurry.
func (t *Table) Attend(now time.Time) { t.attended.Store(&now) }

// awaitMove starts the wait after a move, unless that has given the players a chore.
func (t *Table) awaitMove(notices []game.Notice, now time.Time) {
	t.waiting = waiting{since: now, left: maxHurries}
	if slices.ContainsFunc(notices, func(n game.Notice) bool { return n.Cue == game.CueChore }) {
		t.waiting.left = 0
	}
}

// hurry sounds a hurry if one is due, and tells when to come back.
func (t *Table) hurry(now time.Time) (wake time.Time, pending bool) {
	w := &t.waiting
	if w.left == 0 {
		return time.Time{}, false
	}
	impatient, ok := t.game.State().(game.TurnClocked)
	if !ok {
		return time.Time{}, false
	}
	patience, notice := impatient.TurnClock()
	if patience == 0 {
		return time.Time{}, false
	}
	if attended := t.attended.Load(); attended != nil && attended.After(w.since) {
		w.since = *attended
	}
	if !now.Before(w.since.Add(patience)) {
		*w = waiting{since: now, left: w.left - 1, latest: &Hurry{notice, now}}
		t.signal(notice.Cue)
		t.publish()
	}
	return w.since.Add(patience), w.left > 0
}
