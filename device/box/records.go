package box

import (
	"context"
	"reflect"

	"souschef/device/table"
)

// watchRecords watches the table's snapshots, and looks for records when a game begins or ends.
func (b *Box) watchRecords(ctx context.Context, seen *table.Snapshot) {
	// The first reading of many games is slow, so it is done before anyone waits for it.
	if _, err := b.History.Games(ctx); err != nil && ctx.Err() == nil {
		b.options.Log.Warn("cannot read the stored games", "error", err)
	}
	b.findRecordsToBeat(ctx, seen)
	for {
		select {
		case <-seen.Superseded():
		case <-ctx.Done():
			return
		}
		now := b.Table.Snapshot()
		if now.Over && now.Revision != seen.Revision {
			b.findRecords(ctx, now)
		}
		// A new snapshot with the same revision may mean that the stored games have changed.
		if now.Began != seen.Began || now.Revision == seen.Revision || !reflect.DeepEqual(now.Setup, seen.Setup) {
			b.findRecordsToBeat(ctx, now)
		}
		seen = now
	}
}

// seatPlayers rebuilds the roster and migrates old games, as far as either is needed.
func (b *Box) seatPlayers(ctx context.Context) {
	if err := b.App.Scorebook.SeatPlayers(ctx); err != nil && ctx.Err() == nil {
		b.options.Log.Warn("cannot store the players of older games; the next start tries again", "error", err)
	}
}

func (b *Box) findRecords(ctx context.Context, ended *table.Snapshot) {
	// The history view reports errors of the SD card. Here an error only means that no record is shown.
	if games, err := b.History.Games(ctx); err == nil {
		if records := b.History.NewRecords(games); len(records) > 0 {
			b.History.Records.Set(ended.Revision, records)
			b.Table.Refresh()
		}
	}
}

func (b *Box) findRecordsToBeat(ctx context.Context, now *table.Snapshot) {
	if now.State == nil || now.Over || now.Clock.Running {
		return
	}
	if best, err := b.History.ToBeat(ctx, now); err == nil && b.History.Records.SetToBeat(now, best) {
		b.Table.Refresh()
	}
}
