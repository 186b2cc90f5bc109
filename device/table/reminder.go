package table

import (
	"slices"
	"time"

	"souschef/game"
)

// maxReminders is how often players are reminded of one move. After that they have probably left the table.
const maxReminders = 3

// Reminder is a reminder to a slow player. It is no move, and is not stored.
type Reminder struct {
	Notice game.Notice
	At     time.Time
}

// turnClock is the wait for the next move of a [game.TurnClocked] state. Only a move
// starts one, so a game that comes back after a restart is silent until it is played.
type turnClock struct {
	since         time.Time
	remindersLeft int
	latest        *Reminder
}

// NoteActivity tells the table that someone is busy at the box, which postpones the next reminder.
func (t *Table) NoteActivity(now time.Time) { t.lastActivity.Store(&now) }

// awaitMove starts the wait after a move, unless that has given the players a chore.
func (t *Table) awaitMove(notices []game.Notice, now time.Time) {
	t.turnClock = turnClock{since: now, remindersLeft: maxReminders}
	if slices.ContainsFunc(notices, func(n game.Notice) bool { return n.Cue == game.CueChore }) {
		t.turnClock.remindersLeft = 0
	}
}

// remind sounds a reminder if one is due, and returns when the next one is.
func (t *Table) remind(now time.Time) (wake time.Time, pending bool) {
	w := &t.turnClock
	if w.remindersLeft == 0 {
		return time.Time{}, false
	}
	clocked, ok := t.game.State().(game.TurnClocked)
	if !ok {
		return time.Time{}, false
	}
	limit, notice := clocked.TurnClock()
	if limit == 0 {
		return time.Time{}, false
	}
	if attended := t.lastActivity.Load(); attended != nil && attended.After(w.since) {
		w.since = *attended
	}
	if !now.Before(w.since.Add(limit)) {
		*w = turnClock{since: now, remindersLeft: w.remindersLeft - 1, latest: &Reminder{notice, now}}
		t.signal(notice.Cue)
		t.publish()
	}
	return w.since.Add(limit), w.remindersLeft > 0
}
