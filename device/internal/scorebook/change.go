package scorebook

import (
	"context"
	"sync"
	"time"
)

// patience bounds the wait for a card that has stalled.
const patience = 5 * time.Second

// Delete removes a game for good, a damaged one too. It refuses the one in play.
func (b *Book) Delete(g Game) error {
	b.changing.Lock()
	defer b.changing.Unlock()
	if b.inPlay(g) {
		return refuse(InPlay, nil)
	}
	g, err := b.current(context.Background(), g)
	if err != nil {
		return err
	}
	return b.archive().Remove(g.Number)
}

// Resume makes an unfinished game the one in play, and the newest. The game that
// it displaces is kept, and can be resumed in turn.
func (b *Book) Resume(g Game) error {
	b.changing.Lock()
	defer b.changing.Unlock()
	if b.inPlay(g) {
		return nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	if !b.table.Saved(ctx) { // Its last moves may not be in its file.
		return refuse(NotSaving, nil)
	}
	g, err := b.current(context.Background(), g)
	if err != nil {
		return err
	}
	if g.Finished {
		return refuse(Finished, nil)
	}
	if _, err := b.table.Recall(b.archive(), g.Number); err != nil {
		return g.named(err)
	}
	b.table.Saved(ctx) // Should this fail, every screen says "not saving".
	return nil
}

// Changing gives the lock that keeps Delete and Resume out, for a restore to hold.
func (b *Book) Changing() sync.Locker { return &b.changing }

func (b *Book) inPlay(g Game) bool { return g.ID != "" && g.ID == b.table.Snapshot().ID }
