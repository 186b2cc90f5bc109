package table

import (
	"context"
	"errors"
	"io"
	"time"

	"souschef/device/store/journal"
	"souschef/game"
)

// Resumed tells what the table found on disk when it was made.
func (t *Table) Resumed() journal.Resumed { return t.resumed }

// Recall puts an earlier game, all of it saved, back in play. It is replayed
// outside the loop, so a long one delays no bell.
func (t *Table) Recall(ctx context.Context, archive journal.Archive, number int64) (*Snapshot, error) {
	stored, err := t.OpenStored(ctx, archive, number)
	if err != nil {
		return nil, err
	}
	return t.ask(func(now time.Time) error {
		t.takeUp(stored.playback, now, func(c journal.Comeback) { t.journal.Continue(stored.file, c) })
		return nil
	})
}

// Errors of [Table.Replace].
var (
	ErrClockRuns  = errors.New("the clock is running")
	ErrUnplayable = errors.New("the copy does not replay")
	ErrMovedOn    = errors.New("the game has moved on")
)

// Replace puts a copy of the game in play in its place. The caller has found
// that the copy holds all of the game as seen.
func (t *Table) Replace(seen *Snapshot, further io.Reader) error {
	r := playback{Table: &Table{games: t.games}}
	loaded, err := journal.Load(further, r.header, r.record)
	if err != nil {
		return errors.Join(ErrUnplayable, err)
	}
	_, err = t.ask(func(now time.Time) error {
		switch {
		case t.clock.Running:
			return ErrClockRuns
		case t.revision != seen.Revision:
			return ErrMovedOn
		}
		t.takeUp(r, now, func(c journal.Comeback) { t.journal.Replace(loaded, c) })
		return nil
	})
	return err
}

// takeUp puts a replayed game on the table, and has record note that in the journal.
func (t *Table) takeUp(r playback, now time.Time, record func(journal.Comeback)) {
	t.comeBack(max(t.revision, r.revision) + 1)
	record(journal.Comeback{Revision: t.revision, Keys: t.keys.carried("")})
	t.id, t.game, t.played, t.clock = r.id, r.game, r.played, Clock{}
	t.goOn(r, now)
	t.publish()
}

// resume replays the latest game.
func (t *Table) resume(now time.Time) {
	r := playback{Table: t}
	if t.resumed = t.journal.Resume(r.header, r.record); !t.resumed.Playable() {
		t.id, t.game, t.news, t.keys = "", nil, nil, nil
		return
	}
	t.goOn(r, now)
}

// comeBack starts the log afresh, since screens take it for a new game's.
func (t *Table) comeBack(revision int64) { t.revision, t.began, t.news = revision, revision, nil }

// goOn readies a replayed game for play. A round that was running is paused.
func (t *Table) goOn(r playback, now time.Time) {
	t.played.lastMove, t.waiting = now, waiting{}
	t.announce(t.id, t.game.Setup(), t.game.Setup()) // The power may have failed before the listener had saved what it heard.
	t.follow(now)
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

// A playback plays a stored game, in silence, onto a table that is not running.
type playback struct {
	*Table
	lastMark time.Duration
	ended    bool
}

func (r *playback) header(header journal.Header) (err error) {
	r.id, r.revision, r.began = header.UID, header.Revision, header.Revision
	r.keys.add(header.Keys...)
	r.game, err = r.games.Open(header.Setup)
	return err
}

func (r *playback) record(record journal.Record) error {
	switch {
	case record.IsMark():
		r.lastMark = time.Duration(record.ClockMS) * time.Millisecond
		return nil
	case record.Label != nil:
		r.keys.add(record.Key)
		return nil
	case record.Comeback != nil:
		r.comeBack(record.Comeback.Revision)
		r.keys.add(record.Comeback.Keys...)
		return nil
	}
	r.played.total = time.Duration(record.PlayedS) * time.Second
	if r.ended = record.Move == nil; r.ended {
		return nil
	}
	notices, err := r.game.Play(record.Move)
	if err != nil {
		return err
	}
	r.keys.add(record.Key)
	r.note(notices, time.Time{})
	if !game.ClockOf(r.game.State()).Running {
		r.lastMark = 0
	}
	return nil
}
