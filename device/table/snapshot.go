package table

import (
	"slices"
	"sync"
	"time"

	"souschef/game"
)

// keptNews is how many of the latest moves a snapshot can tell.
const keptNews = 200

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
	// RungOut is set if an undo would take back a bell that left no time to play on.
	RungOut bool
	// Log has the moves that stand.
	Log Log
	// News tells the latest moves, undos and corrections among them, oldest first.
	News []News
	// Hurry is set from the first time that a slow player is hurried until the next move.
	Hurry *Hurry

	// Saving is false while the disk is full or read-only.
	Saving bool

	offers func() []game.Offer
	stale  chan struct{}
}

// News is what one move did.
type News struct {
	Revision int64
	Notices  []game.Notice
	// At is zero for a move from before the last restart.
	At time.Time
}

// Game gives the name of the game in play, or "".
func (s *Snapshot) Game() string { return s.Setup.Text("game") }

// Offers gives the moves on offer, which are worked out at most once.
func (s *Snapshot) Offers() []game.Offer { return slices.Clone(s.offers()) }

// Stale is closed when there is a newer snapshot. Whoever is slow to ask for
// that one misses some in between, and delays nobody.
func (s *Snapshot) Stale() <-chan struct{} { return s.stale }

// Since gives the news after a revision.
func (s *Snapshot) Since(revision int64) []News {
	first := len(s.News)
	for first > 0 && s.News[first-1].Revision > revision {
		first--
	}
	return s.News[first:]
}

// Snapshot gives the table as it is now.
func (t *Table) Snapshot() *Snapshot { return t.published.Load() }

func (t *Table) publish() {
	s := &Snapshot{
		Revision: t.revision, Began: t.began, ID: t.id, Clock: t.clock, Hurry: t.waiting.latest,
		News:   t.news[max(len(t.news)-keptNews, 0):len(t.news):len(t.news)],
		Saving: !slices.ContainsFunc(t.stores, func(s Store) bool { return !s.Saving() }),
		stale:  make(chan struct{}),
		offers: func() []game.Offer { return nil },
	}
	if g := t.game; g != nil {
		t.followStage()
		s.Setup, s.State, s.View = g.Setup(), g.State(), g.State().View()
		s.Undo, s.Redo, s.FalseStart, s.RungOut = g.Undoable(), g.Redoable(), g.isFalseStart(), g.isRungOut()
		s.Stage, s.Log, s.Players = t.stage, g.Log(), seatsOf(s.Setup)
		s.offers = sync.OnceValue(g.State().Offers)
		_, s.Over = g.State().Result()
		for _, follower := range t.followers {
			follower.Follow(s.ID, s.View)
		}
	}
	if old := t.published.Swap(s); old != nil {
		close(old.stale)
	}
}

// note adds a move to the news. Snapshots share the slice, so it is only ever
// appended to or replaced.
func (t *Table) note(notices []game.Notice, at time.Time) {
	t.revision++
	if len(t.news) == 2*keptNews {
		t.news = append(make([]News, 0, 2*keptNews), t.news[keptNews:]...)
	}
	t.news = append(t.news, News{t.revision, notices, at})
}
