package app

import (
	"cmp"
	"context"
	"sync"
	"time"

	"souschef/device/calendar"
	"souschef/device/history"
	"souschef/device/store/journal"
	"souschef/device/table"
	"souschef/game"
)

// Codes of the refusals of a change to a stored game.
const (
	InPlay    = "in-play"
	Finished  = "finished"
	NotSaving = "not-saving"
)

// flushTimeout bounds the wait for an SD card that has stalled.
const flushTimeout = 5 * time.Second

// Scorebook changes the stored games. Package history reads them.
type Scorebook struct {
	table    *table.Table
	journal  *journal.Store
	history  *history.Store
	calendar *calendar.Calendar

	changing sync.Mutex
}

// Game is a game with its log, whether it is on the table or stored.
type Game struct {
	*table.Snapshot
	InPlay bool
}

// OnTable returns the game in play.
func OnTable(now *table.Snapshot) Game { return Game{now, true} }

// Open returns the game with an ID or a number. Unless that is in play, it is
// replayed from its file.
func (s *Scorebook) Open(ctx context.Context, id string) (Game, error) {
	if now := s.table.Snapshot(); id == now.ID && id != "" {
		return OnTable(now), nil
	}
	stored, err := s.openStored(ctx, id)
	if err != nil {
		return Game{}, err
	}
	return Game{Snapshot: stored.Snapshot()}, nil
}

// Resume makes an unfinished game the one in play, and the newest. The game that
// it displaces is kept, and can be resumed in turn.
func (s *Scorebook) Resume(ctx context.Context, g history.Game) error {
	s.changing.Lock()
	defer s.changing.Unlock()
	if s.inPlay(g.ID) {
		return nil
	}
	if !s.flush(ctx) { // The game's last moves may not be in its file.
		return cmp.Or(ctx.Err(), refuseChange(NotSaving))
	}
	g, err := s.history.Reload(ctx, g)
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return err
	}
	if g.Finished {
		return refuseChange(Finished)
	}
	if _, err := s.table.Resume(ctx, s.journal.Archive(), g.Number); err != nil {
		return g.WrapError(err)
	}
	s.flush(ctx) // If this fails, every screen says "not saving".
	return nil
}

// Locker returns the lock that keeps all changes to stored games out, for a restore to hold.
func (s *Scorebook) Locker() sync.Locker { return &s.changing }

// editable is the table, or a stored game.
type editable interface {
	Snapshot() *table.Snapshot
	SubmitContext(context.Context, table.Request) (*table.Snapshot, error)
	SetDetails(table.Request, journal.Details) error
}

// change calls edit with the game that has an ID or a number, and with its ID. A
// stored game keeps its place in the history, and the table is not disturbed.
func (s *Scorebook) change(ctx context.Context, id string, edit func(target editable, id string) error) error {
	// The game in play does not wait for the lock, which a restore may hold for
	// minutes. If it leaves the table meanwhile, the request is stale.
	if id == s.table.Snapshot().ID {
		return edit(s.table, id)
	}
	s.changing.Lock()
	defer s.changing.Unlock()
	if !s.flush(ctx) { // The game's last moves may not be in its file.
		return cmp.Or[error](ctx.Err(), game.RefuseBecause(NotSaving, "cannot-correct-unsaved", nil))
	}
	stored, err := s.openStored(ctx, id)
	if err != nil {
		return err
	}
	if id = stored.Snapshot().ID; s.inPlay(id) {
		return edit(s.table, id)
	}
	defer s.table.Refresh() // Records may have changed hands.
	return edit(stored, id)
}

func (s *Scorebook) openStored(ctx context.Context, id string) (*table.Stored, error) {
	g, err := s.history.Find(ctx, id)
	if err != nil {
		return nil, err
	}
	if s.isLargerThan(g, longGame) {
		// The game in play is kept in memory whole, and a long stored game is replayed beside it.
		if inPlay, err := s.history.Find(ctx, s.table.Snapshot().ID); err == nil && s.isLargerThan(inPlay, hugeGame) {
			return nil, game.RefuseBecause(table.TooLarge, "games-too-large", game.Object{"max": hugeGame >> 20})
		}
	}
	stored, err := s.table.OpenStored(ctx, s.journal.Archive(), g.Number)
	return stored, g.WrapError(err)
}

// Sizes of games' files, in bytes. An evening's game has about 30 KiB.
const (
	longGame = 1 << 20
	hugeGame = 12 << 20
)

func (s *Scorebook) isLargerThan(g history.Game, size int64) bool {
	stamp, err := s.journal.Archive().Stamp(g.Number)
	return err == nil && stamp.Size() > size
}

func (s *Scorebook) flush(ctx context.Context) (saved bool) {
	ctx, cancel := context.WithTimeout(ctx, flushTimeout)
	defer cancel()
	return s.journal.Flushed().Wait(ctx)
}

func (s *Scorebook) inPlay(id string) bool { return id != "" && id == s.table.Snapshot().ID }

func refuseChange(code string) error { return game.RefuseBecause(code, "history-"+code, nil) }
