package backup

import (
	"context"
	"slices"
)

// fillEmptyTable puts the latest game on a table that has none, as a restart would.
// A game that cannot be played leaves the table empty.
func (s *Service) fillEmptyTable(ctx context.Context) {
	if s.Table == nil || s.Table.Snapshot().State != nil {
		return
	}
	if s.Changing != nil {
		s.Changing.Lock()
		defer s.Changing.Unlock()
	}
	games := s.Journal.Archive()
	numbers, err := games.Numbers()
	if err != nil || len(numbers) == 0 {
		return
	}
	latest := numbers[len(numbers)-1]
	stamp, err := games.Stamp(latest)
	if err != nil || s.Table.ResumeIfEmpty(ctx, games, latest) != nil {
		return
	}
	// Resuming adds a line to the file, but nothing that the backup lacks.
	if s.Journal.Flushed().Wait(ctx) && slices.Contains(s.covered(), stamp) {
		s.recordRestored(stampsOf(s.FS, games.Path(latest)))
	}
}
