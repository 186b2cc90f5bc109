package table

import (
	"context"
	"time"

	"souschef/device/store/journal"
	"souschef/game"
)

// Stored is a game that is not in play, played again from its file. It can be
// corrected there, and the game on the table is not disturbed.
type Stored struct {
	table    *Table
	file     journal.Editable
	playback playback
}

// OpenStored plays a game again, all of which must be saved. It works on the
// caller's goroutine.
func (t *Table) OpenStored(ctx context.Context, archive journal.Archive, number int64) (*Stored, error) {
	p := playback{Table: &Table{games: t.games, people: t.people}}
	file, err := archive.Edit(number, p.header, p.recordUntilDone(ctx))
	if err != nil {
		return nil, err
	}
	p.publish()
	return &Stored{table: t, file: file, playback: p}, nil
}

// Snapshot returns the game as the table would show it.
func (s *Stored) Snapshot() *Snapshot { return s.playback.Snapshot() }

// SubmitContext makes a correction, or an undo or a redo of one, and returns once that
// is synced. After an error the file is as it was, and s must not be used again.
func (s *Stored) SubmitContext(ctx context.Context, request Request) (*Snapshot, error) {
	if done, err := s.playback.admit(request); done || err != nil {
		return s.Snapshot(), err
	}
	moveJSON, move, err := encodeMove(request.Move)
	if err != nil {
		return nil, err
	}
	g, before := s.playback.game, s.playback.game.present.opening()
	notices, err := correctStored(ctx, g, move)
	if err != nil {
		return nil, err
	}
	records := recordsOf(g, journal.Record{Move: moveJSON, Key: request.Key, PlayedS: s.playback.played.seconds()}, before)
	if err := s.table.journal.AddTo(s.file, records...); err != nil {
		return nil, err
	}
	s.table.people.Learn(records[0].Seats)
	s.playback.addEvent(notices, time.Time{})
	s.playback.publish()
	return s.Snapshot(), nil
}

func correctStored(ctx context.Context, g *Game, move game.Object) ([]game.Notice, error) {
	if IsCorrection(move) {
		trial, err := g.Log().Try(ctx, move)
		if err != nil {
			return nil, err
		}
		return g.adopt(nil, trial)
	}
	if step := map[string]*Step{game.Undo: g.Undoable(), game.Redo: g.Redoable()}[move.Name()]; step == nil || !IsCorrection(step.Move) {
		return nil, game.RefuseBecause(game.BadMove, "not-in-play", nil)
	}
	return g.rewind(move)
}

// SetDetails changes the game's date, note or length, and returns once that is synced.
func (s *Stored) SetDetails(request Request, details journal.Details) error {
	if done, err := s.playback.admit(request); done || err != nil {
		return err
	}
	return s.table.journal.AddTo(s.file, journal.Record{Details: &details, Key: request.Key})
}
