package table

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"souschef/device/store/journal"
	"souschef/game"
)

// MovesClock is the code of the refusal of a correction that would stop a running clock.
const MovesClock = "moves-clock"

// correct is [Table.Submit] for a correction, which it gives up when ctx ends. The game
// is played again on the caller's goroutine, so a long one delays no bell.
func (t *Table) correct(ctx context.Context, request Request) (*Snapshot, error) {
	moveJSON, move, err := encodeMove(request.Move)
	if err != nil {
		return nil, err
	}
	// One at a time, since each would otherwise hold a copy of a long game.
	if err := t.correcting.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer t.correcting.Release(1)
	for {
		seen := t.Snapshot()
		trial, refused := seen.Log.Try(ctx, move)
		after, err := t.doOnce(request, func(now time.Time) error {
			switch {
			case refused != nil:
				return refused
			case t.began != seen.Began:
				return game.Refuse(Stale, nil)
			}
			return t.commitCorrection(trial, moveJSON, request, now)
		})
		if !errors.Is(err, ErrChanged) {
			return after, err
		}
	}
}

func (t *Table) commitCorrection(trial *Trial, moveJSON []byte, request Request, now time.Time) error {
	// Only the few moves that came during the trial are left to play.
	if err := trial.catchUp(context.Background(), t.game.present); err != nil {
		return err
	}
	if t.clock.Running && !game.ClockOf(trial.state).Running {
		return game.Refuse(MovesClock, nil)
	}
	before := t.game.present.opening()
	notices, err := t.game.adopt(new(request.Sender), trial)
	if err != nil {
		return err
	}
	t.record(journal.Record{Move: moveJSON, Key: request.Key, PlayedS: t.played.seconds()}, before)
	t.publishMove(notices, now)
	return nil
}

// encodeMove returns a move's JSON, and the move as a replay will read that.
func encodeMove(move game.Object) ([]byte, game.Object, error) {
	moveJSON, err := json.Marshal(move)
	if err != nil {
		return nil, nil, fmt.Errorf("encode move: %w", err)
	}
	move, err = Parse(moveJSON, game.BadMove)
	return moveJSON, move, err
}

// SetDetails changes the date, note or length of the game in play.
func (t *Table) SetDetails(request Request, details journal.Details) error {
	_, err := t.doOnce(request, func(time.Time) error {
		t.journal.Append(journal.Record{Details: &details, Key: request.Key})
		return nil
	})
	return err
}
