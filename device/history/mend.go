package history

import (
	"cmp"
	"context"
	"time"
	"unicode/utf8"

	"souschef/device/store/journal"
	"souschef/device/table"
	"souschef/game"
)

// Mendable is a game as a screen needs it in order to mend it, whether it is on
// the table or stored.
type Mendable struct {
	ID string
	table.Log
	// Revision is what a request must have seen, if it says so.
	Revision int64
	// Undo and Redo are as in a [table.Snapshot]. A stored game takes them only for a mending.
	Undo, Redo *table.Step
	InPlay     bool
}

// OnTable gives the game in play, without touching the disk.
func OnTable(s *table.Snapshot) Mendable {
	return Mendable{ID: s.ID, Log: s.Log, Revision: s.Revision, Undo: s.Undo, Redo: s.Redo, InPlay: true}
}

// Open gives the game of an ID. Unless that is in play, it is played again from its file.
func (s *Store) Open(ctx context.Context, id string) (Mendable, error) {
	if now := s.table.Snapshot(); id == now.ID && id != "" {
		return OnTable(now), nil
	}
	g, stored, err := s.openStored(ctx, id)
	if err != nil {
		return Mendable{}, err
	}
	return Mendable{ID: g.ID, Log: stored.Log(), Revision: stored.Revision(), Undo: ifMending(stored.Undoable()), Redo: ifMending(stored.Redoable())}, nil
}

func ifMending(step *table.Step) *table.Step {
	if step == nil || !table.IsMending(step.Move) {
		return nil
	}
	return step
}

// Mend makes a mending, or an undo or a redo, in the game that the request names.
// A stored game keeps its place in the history, and the table is not disturbed.
func (s *Store) Mend(ctx context.Context, request table.Request) error {
	return s.change(ctx, &request, func() (err error) {
		if table.IsMending(request.Move) {
			_, err = s.table.Mend(ctx, request)
		} else {
			_, err = s.table.Submit(request)
		}
		return err
	}, func(stored *table.Stored) error { return stored.Mend(ctx, request) })
}

// Label gives the game that the request names another date and note.
func (s *Store) Label(ctx context.Context, request table.Request, date time.Time, note string) error {
	if err := NoteField.Check(note); err != nil {
		return err
	}
	label := journal.Label{Date: date, Note: note}
	return s.change(ctx, &request,
		func() error { return s.table.Label(request, label) },
		func(stored *table.Stored) error { return stored.Label(request, label) })
}

// NoteField is a game's note. However its letters are encoded, they fit the journal.
var NoteField = game.Field{Name: "note", Kind: game.Text, Optional: true, Max: journal.MaxNote / utf8.UTFMax}

// change calls one of two functions, by whether the request's game is in play. If
// the request names that by its number, it gets the ID.
func (s *Store) change(ctx context.Context, request *table.Request, inPlay func() error, stored func(*table.Stored) error) error {
	// This comes before the lock, which a restore may hold for minutes. The table
	// refuses the request if its game has left meanwhile.
	if request.Game == s.table.Snapshot().ID {
		return inPlay()
	}
	s.changing.Lock()
	defer s.changing.Unlock()
	if !s.flush(ctx) { // Its last moves may not be in its file.
		return cmp.Or[error](ctx.Err(), game.RefuseBecause(NotSaving, "cannot-mend-unsaved", nil))
	}
	g, opened, err := s.openStored(ctx, request.Game)
	if err != nil {
		return err
	}
	if request.Game = g.ID; s.inPlay(g) {
		return inPlay()
	}
	if err := stored(opened); err != nil {
		return err
	}
	s.table.Refresh() // Records may have changed hands.
	return nil
}

func (s *Store) openStored(ctx context.Context, id string) (Game, *table.Stored, error) {
	g, err := s.Find(ctx, id)
	if err != nil {
		return Game{}, nil, err
	}
	stored, err := s.table.OpenStored(ctx, s.archive(), g.Number)
	return g, stored, g.named(err)
}
