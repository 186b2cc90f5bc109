package app

import (
	"context"
	"log/slog"
	"time"

	"souschef/device/calendar"
	"souschef/device/store/journal"
)

// checkClockEvery is how often the system's clock is checked, and a date that could not be stored is tried again.
const checkClockEvery = time.Minute

// Dates is the box's calendar. It keeps the dates of the games since the start in step with that.
type Dates struct {
	*calendar.Calendar
	scorebook *Scorebook
	log       *slog.Logger
}

// Run stores the games' dates as they become known or change, until ctx ends.
func (d *Dates) Run(ctx context.Context) {
	ticker := time.NewTicker(checkClockEvery)
	defer ticker.Stop()
	for {
		select {
		case <-d.Changed():
		case <-ticker.C:
			d.CheckClock()
		case <-ctx.Done():
			return
		}
		for _, g := range d.Outdated() {
			if err := d.store(ctx, g); err != nil {
				d.log.Debug("cannot store a game's date yet", "game", g.ID, "error", err)
			}
		}
	}
}

func (d *Dates) store(ctx context.Context, g calendar.GameDate) error {
	d.scorebook.table.Ping() // A game that is just beginning is on the table after this.
	err := d.scorebook.setDetails(ctx, Request{Seen: Seen{Game: g.ID}}, journal.Details{Began: journal.Set(g.Date)})
	if err == nil { // A deleted game stays outdated, since it may be brought back.
		d.Stored(g)
	}
	return err
}
