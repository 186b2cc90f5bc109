package app

import (
	"context"

	"souschef/device/history"
	"souschef/device/store/roster"
)

// SeatPlayers goes through the stored games. It puts on the roster whoever that lacks, and
// writes the seats into each game that an earlier release stored. It is slow the first time,
// so call it in the background. After an error, every game still shows the right players.
func (s *Scorebook) SeatPlayers(ctx context.Context) error {
	var unseated []int64
	for g, err := range s.history.All(ctx) {
		if err != nil {
			return err
		}
		s.history.Roster.Learn(s.history.Seats(g))
		if g.Fault == nil && !roster.Covers(g.Seats, g.Players) {
			unseated = append(unseated, g.Number)
		}
	}
	if err := s.table.RefreshNames(ctx); err != nil {
		return err
	}
	for number := range history.Yielding(unseated) {
		if err := s.seat(ctx, number); err != nil {
			return err
		}
	}
	return nil
}

func (s *Scorebook) seat(ctx context.Context, number int64) error {
	s.changing.Lock()
	defer s.changing.Unlock()
	if err := ctx.Err(); err != nil {
		return err
	}
	return s.journal.Reseat(number, s.history.Roster.Resolve)
}
