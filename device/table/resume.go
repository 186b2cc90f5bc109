package table

import (
	"cmp"
	"context"
	"errors"
	"io"
	"time"

	"souschef/device/store/journal"
	"souschef/game"
)

// Resumed tells what the table found on disk when it was made.
func (t *Table) Resumed() journal.Resumed { return t.resumed }

// Resume puts an earlier game, all of it saved, back in play. It is replayed
// outside the loop, so a long one delays no bell.
func (t *Table) Resume(ctx context.Context, archive journal.Archive, number int64) (*Snapshot, error) {
	return t.resumeIf(ctx, archive, number, func() bool { return true })
}

// ResumeIfEmpty is Resume, but returns [ErrChanged] if a game is in play once the replay is done.
func (t *Table) ResumeIfEmpty(ctx context.Context, archive journal.Archive, number int64) error {
	_, err := t.resumeIf(ctx, archive, number, func() bool { return t.game == nil })
	return err
}

func (t *Table) resumeIf(ctx context.Context, archive journal.Archive, number int64, allowed func() bool) (*Snapshot, error) {
	r := playback{Table: &Table{games: t.games, people: t.people}}
	file, err := archive.Reopen(number, r.header, r.recordUntilDone(ctx))
	if err != nil {
		return nil, err
	}
	return t.do(func(now time.Time) error {
		if !allowed() {
			return ErrChanged
		}
		t.putInPlay(r, now, func(c journal.Comeback) { t.journal.Continue(file, c) })
		return nil
	})
}

// Errors of [Table.Replace].
var (
	ErrClockRunning = errors.New("the clock is running")
	ErrUnplayable   = errors.New("the copy does not replay")
	ErrChanged      = errors.New("the game has moved on")
)

// Replace puts a copy of the game in play in its place. The caller has found
// that the copy holds all of the game as seen.
func (t *Table) Replace(seen *Snapshot, further io.Reader) error {
	r := playback{Table: &Table{games: t.games, people: t.people}}
	loaded, err := journal.Load(further, r.header, r.record)
	if err != nil {
		return errors.Join(ErrUnplayable, err)
	}
	_, err = t.do(func(now time.Time) error {
		switch {
		case t.clock.Running:
			return ErrClockRunning
		case t.revision != seen.Revision:
			return ErrChanged
		}
		t.putInPlay(r, now, func(c journal.Comeback) { t.journal.Replace(loaded, c) })
		return nil
	})
	return err
}

// putInPlay puts a replayed game on the table, and calls record to write that to the journal.
func (t *Table) putInPlay(r playback, now time.Time, record func(journal.Comeback)) {
	t.resetAfterResume(max(t.revision, r.revision) + 1)
	record(journal.Comeback{Revision: t.revision, Keys: t.keys.carried("")})
	t.id, t.game, t.played, t.clock = r.id, r.game, r.played, Clock{}
	t.prepareResumed(r, now)
	t.publish()
}

// resumeLatest replays the latest game.
func (t *Table) resumeLatest(now time.Time) {
	r := playback{Table: t}
	if t.resumed = t.journal.Resume(r.header, r.record); !t.resumed.Playable() {
		t.id, t.game, t.events, t.keys = "", nil, nil, nil
		return
	}
	t.prepareResumed(r, now)
}

// resetAfterResume clears the recent events, so that screens treat the resumed game like a new one.
func (t *Table) resetAfterResume(revision int64) {
	t.revision, t.began, t.events = revision, revision, nil
}

// prepareResumed readies a replayed game for play. A round that was running is paused.
func (t *Table) prepareResumed(r playback, now time.Time) {
	t.played.lastMove, t.turnClock = now, turnClock{}
	t.people.Remember(t.game.present.opening().seats) // The power may have failed before the roster was saved.
	t.syncClock(now)
	if !r.ended {
		t.append(endingOf(t.game, t.played.seconds())) // The power may have failed between the last move and its result.
	}
	if t.clock.Running {
		t.clock.Elapsed = max(t.clock.Elapsed, r.lastMark)
		if err := t.play(Request{Move: game.Move(game.Pause), automatic: true}, now); err != nil {
			panic("table: the rules refuse to pause a running clock: " + err.Error())
		}
	}
}

// A playback replays a stored game, without sounds, onto a table that is not running.
type playback struct {
	*Table
	lastMark time.Duration
	ended    bool
}

func (r *playback) header(header journal.Header) (err error) {
	r.id, r.revision, r.began = header.UID, header.Revision, header.Revision
	r.keys.add(header.Keys...)
	if r.game, err = r.games.open(header.Setup, asStored(r.people, r.id, header.Seats)); err == nil {
		r.game.seating = typedNow(r.people)
	}
	return err
}

// recordUntilDone returns a function like record, which fails once ctx has ended.
func (r *playback) recordUntilDone(ctx context.Context) func(journal.Record) error {
	return func(record journal.Record) error { return cmp.Or(ctx.Err(), r.record(record)) }
}

func (r *playback) record(record journal.Record) error {
	switch {
	case record.IsMark():
		r.lastMark = time.Duration(record.ClockMS) * time.Millisecond
		return nil
	case record.HasDetails():
		r.keys.add(record.Key)
		return nil
	case record.Comeback != nil:
		r.resetAfterResume(record.Comeback.Revision)
		r.keys.add(record.Comeback.Keys...)
		return nil
	}
	r.played.total = time.Duration(record.PlayedS) * time.Second
	if r.ended = record.Move == nil; r.ended {
		return nil
	}
	r.game.seating = asStored(r.people, r.id, record.Seats)
	notices, err := r.game.playFrom(nil, record.Move)
	r.game.seating = typedNow(r.people)
	if err != nil {
		return err
	}
	r.keys.add(record.Key)
	r.addEvent(notices, time.Time{})
	if !game.ClockOf(r.game.State()).Running {
		r.lastMark = 0
	}
	return nil
}
