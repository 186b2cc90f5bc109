package table

import (
	"slices"
	"sync"
	"time"

	"souschef/game"
)

// keptEvents is how many of the latest moves a snapshot lists.
const keptEvents = 200

// Snapshot is the table at one moment. It never changes, so any goroutine may
// read it, and try moves on its State.
type Snapshot struct {
	// Revision rises with each new game and each move, an undo too, and holds
	// across a restart.
	Revision int64
	// Began is the revision at which this game began or came back, which identifies it.
	Began int64
	// ID is the UID of the game's journal, or "".
	ID string
	// Setup, State and View are nil if there is no game.
	Setup game.Object
	State game.State
	View  any
	// Players are the seats' names as the view has them, which all differ.
	Players []string
	Over    bool
	Clock   Clock
	Stage   Stage

	// Undo and Redo are nil if there is nothing to do.
	Undo, Redo *Step
	// FalseStart is set if an undo would reset the round.
	FalseStart bool
	// NoTimeLeft is set if an undo would take back a bell that left no time to play on.
	NoTimeLeft bool
	// Log has the moves that stand.
	Log Log
	// Events lists the latest moves, including undos and corrections, oldest first.
	Events []Event
	// Reminder is set from the first reminder to a slow player until the next move.
	Reminder *Reminder

	// Saving is false while the disk is full or read-only.
	Saving bool

	// moves counts the lines of the game file after the set-up. Each is one event.
	moves      int
	offers     func() []game.Offer
	superseded chan struct{}
}

// Event is what one move did.
type Event struct {
	Revision int64
	Notices  []game.Notice
	// At is zero for a move from before the last restart.
	At time.Time
}

// Game returns the name of the game in play, or "".
func (s *Snapshot) Game() string { return s.Setup.Text("game") }

// Offers returns the moves on offer, which are worked out at most once.
func (s *Snapshot) Offers() []game.Offer { return slices.Clone(s.offers()) }

// Superseded returns a channel that is closed when there is a newer snapshot. A slow
// reader skips some snapshots, and delays nobody.
func (s *Snapshot) Superseded() <-chan struct{} { return s.superseded }

// Since returns the events after a revision.
func (s *Snapshot) Since(revision int64) []Event {
	first := len(s.Events)
	for first > 0 && s.Events[first-1].Revision > revision {
		first--
	}
	return s.Events[first:]
}

// FindSince returns the latest entry that matches, among those that the events after a
// revision added to the end of the log. It replays only the entry that it returns.
func (s *Snapshot) FindSince(revision int64, matches func(move game.Object, sender Sender) bool) (_ Entry, found bool) {
	earlier := s.moves - len(s.Since(revision))
	for p := s.Log.last; p != nil; p = p.from {
		switch {
		case !p.isMove():
		case int(p.entry)%addedEntryStep <= earlier:
			return Entry{}, false
		case matches(p.parse(), p.sentBy()):
			return p.asEntry(p.from.state()), true
		}
	}
	return Entry{}, false
}

// Snapshot returns the table as it is now.
func (t *Table) Snapshot() *Snapshot { return t.published.Load() }

func (t *Table) publish() {
	s := &Snapshot{
		Revision: t.revision, Began: t.began, ID: t.id, Clock: t.clock, Reminder: t.turnClock.latest,
		Events:     t.events[max(len(t.events)-keptEvents, 0):len(t.events):len(t.events)],
		Saving:     !slices.ContainsFunc(t.stores, func(s Store) bool { return !s.Saving() }),
		superseded: make(chan struct{}),
		offers:     func() []game.Offer { return nil },
	}
	if g := t.game; g != nil {
		t.followStage()
		s.Setup, s.State, s.View = g.Setup(), g.State(), g.State().View()
		s.Undo, s.Redo, s.FalseStart, s.NoTimeLeft = g.Undoable(), g.Redoable(), g.isFalseStart(), g.undoLeavesNoTime()
		s.Stage, s.Log, s.Players, s.moves = t.stage, g.Log(), seatsOf(s.Setup), g.moves
		s.offers = sync.OnceValue(g.State().Offers)
		_, s.Over = g.State().Result()
		for _, follower := range t.followers {
			follower.Follow(s.ID, s.View)
		}
	}
	if old := t.published.Swap(s); old != nil {
		close(old.superseded)
	}
}

// addEvent adds a move to the events. Snapshots share the slice, so it is only ever
// appended to or replaced.
func (t *Table) addEvent(notices []game.Notice, at time.Time) {
	t.revision++
	if len(t.events) == 2*keptEvents {
		t.events = append(make([]Event, 0, 2*keptEvents), t.events[keptEvents:]...)
	}
	t.events = append(t.events, Event{t.revision, notices, at})
}
