package table

import (
	"time"

	"souschef/device/internal/journal"
	"souschef/game"
)

// Resumed tells what the table found on disk when it was made.
func (t *Table) Resumed() journal.Resumed { return t.resumed }

// resume replays the latest game in silence.
func (t *Table) resume(now time.Time) {
	var lastMark time.Duration
	var ended bool
	begin := func(header journal.Header) (err error) {
		t.revision, t.began = header.Revision, header.Revision
		t.keys.add(header.Keys...)
		t.history, err = t.games.Open(header.Setup)
		return err
	}
	each := func(record journal.Record) error {
		if record.IsMark() {
			lastMark = time.Duration(record.ClockMS) * time.Millisecond
			return nil
		}
		t.played.total = time.Duration(record.PlayedS) * time.Second
		if ended = record.Move == nil; ended {
			return nil
		}
		notices, err := t.history.Play(record.Move)
		if err != nil {
			return err
		}
		t.keys.add(record.Key)
		t.note(notices, time.Time{})
		if !clockOf(t.history.State()).Running {
			lastMark = 0
		}
		return nil
	}
	if t.resumed = t.journal.Resume(begin, each); !t.resumed.Playable() {
		t.history, t.entries, t.keys = nil, nil, usedKeys{}
		return
	}

	t.played.lastMove = now
	t.follow(now)
	if !ended {
		t.recordEnding(now) // The power may have failed between the last move and its result.
	}
	if t.clock.Running {
		t.clock.Elapsed = max(t.clock.Elapsed, lastMark)
		if err := t.play(Request{Move: game.Move(game.Pause)}, now); err != nil {
			panic("table: the rules refuse to pause a running clock: " + err.Error())
		}
	}
}
