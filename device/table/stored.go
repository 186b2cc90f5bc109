package table

import (
	"cmp"
	"context"

	"souschef/device/store/journal"
	"souschef/game"
)

// Stored is a game that is not in play, played again from its file. It can be
// mended there, and the game on the table is not disturbed.
type Stored struct {
	*Game
	table    *Table
	file     journal.Reopened
	playback playback
}

// OpenStored plays a game again, all of which must be saved. It works on the
// caller's goroutine.
func (t *Table) OpenStored(ctx context.Context, archive journal.Archive, number int64) (*Stored, error) {
	p := playback{Table: &Table{games: t.games}}
	file, err := archive.Reopen(number, p.header, func(record journal.Record) error { return cmp.Or(ctx.Err(), p.record(record)) })
	if err != nil {
		return nil, err
	}
	return &Stored{Game: p.game, table: t, file: file, playback: p}, nil
}

// Mend makes a mending, or an undo or a redo of one, and returns once that is
// synced. After an error the file is as it was, and s is of no more use.
func (s *Stored) Mend(ctx context.Context, request Request) error {
	if done, err := s.playback.admit(request); done || err != nil {
		return err
	}
	moveJSON, move, err := encodeMove(request.Move)
	if err != nil {
		return err
	}
	setup := s.Setup()
	if err := s.mend(ctx, request, move); err != nil {
		return err
	}
	records := recordsOf(s.Game, journal.Record{Move: moveJSON, Key: request.Key, PlayedS: s.playback.played.seconds()}, setup)
	if err := s.table.journal.AddTo(s.file, records...); err != nil || records[0].Setup == nil {
		return err
	}
	s.table.announce(s.playback.id, s.Setup(), namedBefore(moveJSON, setup, s.Setup()))
	if inPlay := s.table.Snapshot(); inPlay.Setup != nil {
		s.table.announce(inPlay.ID, inPlay.Setup, inPlay.Setup) // It is still the latest.
	}
	return nil
}

func (s *Stored) mend(ctx context.Context, request Request, move game.Object) error {
	if IsMending(move) {
		trial, err := request.try(ctx, s.Log(), move)
		if err == nil {
			_, err = s.adopt("", trial)
		}
		return err
	}
	if step := map[string]*Step{game.Undo: s.Undoable(), game.Redo: s.Redoable()}[move.Name()]; step == nil || !IsMending(step.Move) {
		return game.RefuseBecause(game.BadMove, "not-in-play", nil)
	}
	_, err := s.rewind(move)
	return err
}

// Revision is the one that a [Request] must have seen.
func (s *Stored) Revision() int64 { return s.playback.revision }

// Label gives the game another date and note, and returns once that is synced.
func (s *Stored) Label(request Request, label journal.Label) error {
	if done, err := s.playback.admit(request); done || err != nil {
		return err
	}
	return s.table.journal.AddTo(s.file, journal.Record{Label: &label, Key: request.Key})
}
