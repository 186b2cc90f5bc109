package box

import (
	"context"
	"slices"

	"souschef/device/internal/table"
	"souschef/device/internal/text"
	"souschef/game"
)

// watchRecords follows the table from the side, and looks for records when a game ends.
func (b *Box) watchRecords(ctx context.Context, seen *table.Snapshot) {
	// The first reading of many games is slow, so it is done before anyone waits for it.
	if _, err := b.History.Games(ctx); err != nil && ctx.Err() == nil {
		b.log.Warn("cannot read the stored games", "error", err)
	}
	for {
		select {
		case <-seen.Stale():
		case <-ctx.Done():
			return
		}
		now := b.Table.Snapshot()
		if now.Over && now.Revision != seen.Revision {
			b.findRecords(ctx, now)
		}
		seen = now
	}
}

// meet passes over the names that the box gave to seats, which are nobody's.
func (b *Box) meet(setup game.Object) {
	if names := slices.DeleteFunc(game.Items[string](setup, "players"), text.IsSeatName); len(names) > 0 {
		b.Roster.Remember(names)
	}
}

func (b *Box) findRecords(ctx context.Context, ended *table.Snapshot) {
	// The history view reports an error of the SD card. Here it only means no record.
	if games, err := b.History.Games(ctx); err == nil {
		if records := b.History.NewRecords(games); len(records) > 0 {
			b.History.Records.Set(ended.Revision, records)
			b.Table.Refresh()
		}
	}
}
