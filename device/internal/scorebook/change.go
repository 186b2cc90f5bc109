package scorebook

import (
	"cmp"
	"context"
	"sync"
	"time"
)

// patience bounds the wait for an SD card that has stalled.
const patience = 5 * time.Second

// Delete removes a game for good, a damaged one too. It refuses the one in play.
func (b *Book) Delete(ctx context.Context, g Game) error {
	b.changing.Lock()
	defer b.changing.Unlock()
	if b.inPlay(g) {
		return refuse(InPlay, nil)
	}
	g, err := b.current(ctx, g)
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return err
	}
	return b.journal.Delete(g.Number, g.ID)
}

// Resume makes an unfinished game the one in play, and the newest. The game that
// it displaces is kept, and can be resumed in turn.
func (b *Book) Resume(ctx context.Context, g Game) error {
	b.changing.Lock()
	defer b.changing.Unlock()
	if b.inPlay(g) {
		return nil
	}
	if !b.flush(ctx) { // Its last moves may not be in its file.
		return cmp.Or(ctx.Err(), refuse(NotSaving, nil))
	}
	g, err := b.current(ctx, g)
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return err
	}
	if g.Finished {
		return refuse(Finished, nil)
	}
	if _, err := b.table.Recall(ctx, b.archive(), g.Number); err != nil {
		return g.named(err)
	}
	b.flush(ctx) // Should this fail, every screen says "not saving".
	return nil
}

func (b *Book) flush(ctx context.Context) (saved bool) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return b.journal.Flushed().Wait(ctx)
}

// Changing gives the lock that keeps Delete and Resume out, for a restore to hold.
func (b *Book) Changing() sync.Locker { return &b.changing }

func (b *Book) inPlay(g Game) bool { return g.ID != "" && g.ID == b.table.Snapshot().ID }
