package history

import (
	"cmp"
	"context"
	"sync"
	"time"
)

// flushTimeout bounds the wait for an SD card that has stalled.
const flushTimeout = 5 * time.Second

// Delete removes a game for good, a damaged one too. It refuses the one in play.
func (s *Store) Delete(ctx context.Context, g Game) error {
	s.changing.Lock()
	defer s.changing.Unlock()
	if s.inPlay(g) {
		return refuse(InPlay, nil)
	}
	g, err := s.current(ctx, g)
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return err
	}
	defer s.table.Refresh() // It may have held a record.
	return s.journal.Delete(g.Number, g.ID)
}

// Resume makes an unfinished game the one in play, and the newest. The game that
// it displaces is kept, and can be resumed in turn.
func (s *Store) Resume(ctx context.Context, g Game) error {
	s.changing.Lock()
	defer s.changing.Unlock()
	if s.inPlay(g) {
		return nil
	}
	if !s.flush(ctx) { // Its last moves may not be in its file.
		return cmp.Or(ctx.Err(), refuse(NotSaving, nil))
	}
	g, err := s.current(ctx, g)
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return err
	}
	if g.Finished {
		return refuse(Finished, nil)
	}
	if _, err := s.table.Recall(ctx, s.archive(), g.Number); err != nil {
		return g.named(err)
	}
	s.renameSeats(ctx)
	s.flush(ctx) // If this fails, every screen says "not saving".
	return nil
}

func (s *Store) flush(ctx context.Context) (saved bool) {
	ctx, cancel := context.WithTimeout(ctx, flushTimeout)
	defer cancel()
	return s.journal.Flushed().Wait(ctx)
}

// Changing gives the lock that keeps Delete and Resume out, for a restore to hold.
func (s *Store) Changing() sync.Locker { return &s.changing }

func (s *Store) inPlay(g Game) bool { return g.ID != "" && g.ID == s.table.Snapshot().ID }
