package app

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"souschef/device/history"
	"souschef/device/store/journal"
)

// Codes of the refusals to delete a game, or to bring one back.
const (
	Unsaved     = "unsaved"
	NotDeleted  = "not-deleted"
	AlreadyBack = "already-back"
)

// Delete moves a game, a damaged one too, to the recently deleted ones. It refuses the one
// in play, and one with moves that are not on the SD card, which could not be brought back.
// If it returns nil, the change is saved, even while others are not.
func (s *Scorebook) Delete(ctx context.Context, g history.Game) error {
	s.changing.Lock()
	defer s.changing.Unlock()
	if s.inPlay(g.ID) {
		return refuseChange(InPlay)
	}
	s.flush(ctx) // Other games may stay unsaved.
	g, err := s.history.Reload(ctx, g)
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return err
	}
	defer s.table.Refresh() // The game may have held a record.
	if err = s.journal.Delete(g.Number, g.ID); errors.Is(err, journal.ErrUnsaved) {
		return refuseChange(Unsaved)
	}
	return err
}

// Undelete brings back the deleted game with that [journal.Deleted.Order] and ID, unless an
// earlier request has. It refuses if a restore has added the game again. If it returns nil,
// the change is saved.
func (s *Scorebook) Undelete(ctx context.Context, order int64, id string) error {
	s.changing.Lock()
	defer s.changing.Unlock()
	deleted, err := s.history.Deleted(ctx)
	if err != nil {
		return err
	}
	_, stored, err := s.history.Latest(ctx, func(g history.Game) bool { return g.ID == id && id != "" })
	i := slices.IndexFunc(deleted, func(d history.Deleted) bool { return d.Stored.Order == order && d.ID == id })
	switch {
	case err != nil, stored && i < 0:
		return err
	case stored:
		return refuseChange(AlreadyBack)
	case i < 0:
		return refuseChange(NotDeleted)
	}
	defer s.table.Refresh() // The game may hold a record.
	if err := s.journal.Undelete(deleted[i].Stored); err != nil {
		return err
	}
	// While it was deleted, the date may have become known, or its players been removed.
	s.calendar.Signal()
	s.history.Roster.Learn(s.history.Seats(deleted[i].Game))
	return nil
}
