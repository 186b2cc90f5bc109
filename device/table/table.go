// Package table keeps one game in play: its clock, its undo, and the one loop
// that owns them.
//
// Moves come in from the keys and the phones. The loop stamps each with the
// clock, plays it, hands it to the journal and publishes a snapshot. It never
// blocks on anything but its next deadline, so no disk, display or phone can delay
// the bell.
package table

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"

	"souschef/device/store/disk"
	"souschef/device/store/journal"
	"souschef/game"
)

// ErrStopped says that the table's loop has ended.
var ErrStopped = errors.New("the box is shutting down")

// Store is something that saves in the background.
type Store interface {
	Saving() bool
	// Changed signals that Saving has flipped.
	Changed() <-chan struct{}
	// Flushed returns a receipt for every change so far.
	Flushed() disk.Receipt
}

// A Follower keeps something that depends on the game in play, in one of the stores. It gets
// each view before any screen does, on the table's goroutine, so it must not block.
type Follower interface {
	Follow(id string, view any)
}

// Options are what a table works with.
type Options struct {
	Games   Games
	Journal *journal.Store
	// Stores are watched with the journal, so that snapshots can say whether all is being saved.
	Stores    []Store
	Followers []Follower
	// Signal is called with each cue as it falls due. It must not block.
	Signal func(game.Cue)
	// DateOf, if set, returns the date of a game that begins now, or zero. It must not block.
	DateOf func(id string, now time.Time) time.Time
	// People, if set, tells who sits in the seats.
	People People
}

// Table is the game in play. Its exported methods are safe for concurrent use.
type Table struct {
	games     Games
	journal   *journal.Store
	stores    []Store
	followers []Follower
	signal    func(game.Cue)
	dateOf    func(id string, now time.Time) time.Time
	people    People

	requests     chan func(now time.Time)
	stopped      chan struct{}
	correcting   *semaphore.Weighted
	published    atomic.Pointer[Snapshot]
	resumed      journal.Resumed
	lastActivity atomic.Pointer[time.Time]

	// The rest belongs to the loop.
	id              string
	game            *Game
	revision, began int64
	events          []Event
	keys            usedKeys
	clock           Clock
	// cued and clockSaved are the clock's readings up to which cues have sounded, and
	// at which it was last written to the journal.
	cued, clockSaved time.Duration
	played           playTime
	turnClock        turnClock
	stage            Stage
}

// New returns a table with the latest stored game on it. A round that was
// running comes back paused.
func New(parts Options) *Table {
	t := &Table{
		games: parts.Games, journal: parts.Journal, stores: append([]Store{parts.Journal}, parts.Stores...), followers: parts.Followers,
		signal: parts.Signal, dateOf: parts.DateOf, people: cmp.Or[People](parts.People, fixedNames{}),
		requests: make(chan func(time.Time)), stopped: make(chan struct{}), correcting: semaphore.NewWeighted(1),
	}
	t.resumeLatest(time.Now())
	t.publish()
	return t
}

// Games returns the games that can be played.
func (t *Table) Games() Games { return t.games }

// Run is the table's loop. It ends with ctx.
func (t *Table) Run(ctx context.Context) {
	var watchers sync.WaitGroup
	defer watchers.Wait()
	defer close(t.stopped)
	for _, store := range t.stores {
		watchers.Go(func() { t.watch(store) })
	}
	alarm := time.NewTimer(0)
	defer alarm.Stop()
	for {
		alarm.Stop()
		if wake, pending := t.runDue(time.Now()); pending {
			alarm.Reset(time.Until(wake))
		} else if wake, pending := t.remind(time.Now()); pending {
			alarm.Reset(time.Until(wake))
		}
		select {
		case <-alarm.C:
		case request := <-t.requests:
			// A move that comes after the bell was due must not slip in before it.
			now := time.Now()
			t.runDue(now)
			request(now)
		case <-ctx.Done():
			now := time.Now()
			if _, running := t.runDue(now); running {
				t.saveClock(t.clock.Reading(now))
			}
			return
		}
	}
}

func (t *Table) watch(store Store) {
	for {
		select {
		case <-store.Changed():
			t.Refresh()
		case <-t.stopped:
			return
		}
	}
}

// Begin starts a new game. The one before it stays on disk.
func (t *Table) Begin(setup game.Object) (*Snapshot, error) {
	return t.SubmitSetup(Request{Move: setup})
}

// SubmitSetup is Begin for a request, whose Move is the set-up.
func (t *Table) SubmitSetup(request Request) (*Snapshot, error) {
	setupJSON, err := json.Marshal(request.Move)
	if err != nil {
		return nil, fmt.Errorf("encode set-up: %w", err)
	}
	g, err := t.games.Open(setupJSON)
	if err == nil {
		err = checkNames(g.Setup())
	}
	if err != nil {
		return nil, err
	}
	return t.doOnce(request, func(now time.Time) error { return t.begin(setupJSON, request.Key, now) })
}

// Submit is [Table.SubmitContext] with no way to give up.
func (t *Table) Submit(request Request) (*Snapshot, error) {
	return t.SubmitContext(context.Background(), request)
}

// SubmitContext makes the move of a request, or returns a [*game.RefusalError].
// Only a correction takes long enough for ctx to matter.
func (t *Table) SubmitContext(ctx context.Context, request Request) (*Snapshot, error) {
	if IsCorrection(request.Move) {
		return t.correct(ctx, request)
	}
	return t.doOnce(request, func(now time.Time) error {
		if t.game == nil {
			return game.Refuse(NoGame, nil)
		}
		return t.play(request, now)
	})
}

// Saved waits until every change so far, to the game or to any other store, is
// synced. It is false as soon as that fails or ctx ends.
func (t *Table) Saved(ctx context.Context) bool {
	return !slices.ContainsFunc(t.stores, func(s Store) bool { return !s.Flushed().Wait(ctx) })
}

// Ping waits for the loop to take a request, and reports whether it still runs.
func (t *Table) Ping() bool { return t.post(func(time.Time) {}) }

// Refresh publishes the table again as it is, so that screens are drawn afresh.
func (t *Table) Refresh() { t.post(func(time.Time) { t.publish() }) }

// post hands a request to the loop, and reports whether that still runs.
func (t *Table) post(request func(now time.Time)) bool {
	select {
	case t.requests <- request:
		return true
	case <-t.stopped:
		return false
	}
}

// do runs a change in the loop, and returns the table just after it.
func (t *Table) do(change func(now time.Time) error) (after *Snapshot, err error) {
	done := make(chan struct{})
	request := func(now time.Time) {
		defer close(done)
		if err = change(now); err == nil {
			after = t.Snapshot()
		}
	}
	select {
	case t.requests <- request:
		<-done
		return after, err
	case <-t.stopped:
		return nil, ErrStopped
	}
}

func (t *Table) begin(setupJSON []byte, key string, now time.Time) error {
	// The players are seated in the loop, so that two requests cannot make two people of one new name.
	g, err := t.games.open(setupJSON, typedNow(t.people))
	if err != nil {
		return err
	}
	id := rand.Text()
	t.recordSetup(id, g, t.revision+1, key, now)
	t.revision++
	t.id, t.game, t.began, t.events = id, g, t.revision, nil
	t.clock, t.played, t.turnClock = Clock{}, playTime{lastMove: now}, turnClock{}
	t.syncClock(now)
	t.people.Remember(g.present.opening().seats)
	t.publish()
	return nil
}

func (t *Table) play(request Request, now time.Time) error {
	move := request.Move
	if t.clock.Running && len(move) == 1 && t.game.wantsPauseBefore(move.Name()) {
		// Undo and redo carry no time, so a pause puts the clock's reading on record.
		if err := t.play(Request{Move: game.Move(game.Pause)}, now); err != nil {
			return err
		}
	}
	if timed, ok := t.game.State().(game.Timed); ok {
		move = timed.Stamp(move, max(t.clock.Reading(cmp.Or(request.At, now)), timed.Clock().Elapsed))
	}
	if t.isPastTheBell(move) {
		return game.Refuse(TimeIsUp, nil)
	}
	notices, err := t.commit(move, request, now)
	if err != nil {
		return err
	}
	t.publishMove(notices, now)
	return nil
}

// publishMove sounds a move's cues and publishes the new snapshot.
func (t *Table) publishMove(notices []game.Notice, now time.Time) {
	for _, notice := range notices {
		if notice.Cue != "" {
			t.signal(notice.Cue)
		}
	}
	t.addEvent(notices, now)
	t.awaitMove(notices, now)
	t.syncClock(now)
	t.publish()
}
