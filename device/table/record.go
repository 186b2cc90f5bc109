package table

import (
	"encoding/json"
	"fmt"
	"time"

	"souschef/device/store/journal"
	"souschef/game"
)

// Ending is the record that closes a finished game. It holds all that a history
// needs, so that a later change of the rules cannot rewrite the past.
type Ending struct {
	game.Result
	// State is the last view.
	State any `json:"state"`
}

// playTime measures the length of a game without trusting the date.
type playTime struct {
	total    time.Duration
	lastMove time.Time
}

// longestGap is the most time between two moves that is play rather than a break, unless a clock is running.
const longestGap = 20 * time.Minute

// advance adds the time since the last move, unless that was a break or a round was paused.
func (p *playTime) advance(now time.Time, clock game.Clock) {
	if gap := now.Sub(p.lastMove); clock.Running || !clock.Started && gap <= longestGap {
		p.total += gap
	}
	p.lastMove = now
}

func (p *playTime) seconds() int64 { return int64(p.total / time.Second) }

func (t *Table) recordSetup(id string, g *Game, revision int64, key string, now time.Time) {
	o := g.present.opening()
	var date time.Time
	if t.dateOf != nil {
		date = t.dateOf(id, now)
	}
	t.journal.Begin(journal.Header{
		UID: id, Game: g.rules.Name(), Date: date,
		Revision: revision, Keys: t.keys.carried(key), Setup: []byte(o.typed), Seats: o.seats,
	})
}

// commit plays exactly the bytes that it journals, so a replay must agree with it.
func (t *Table) commit(move game.Object, request Request, now time.Time) ([]game.Notice, error) {
	moveJSON, err := json.Marshal(move)
	if err != nil {
		return nil, fmt.Errorf("encode move: %w", err)
	}
	before := t.game.present.opening()
	notices, err := t.game.playFrom(new(request.Sender), moveJSON)
	if err != nil {
		return nil, err
	}
	t.played.advance(now, t.clock.Clock)
	t.record(journal.Record{Move: moveJSON, Key: request.Key, Automatic: request.automatic, PlayedS: t.played.seconds()}, before)
	return notices, nil
}

// record journals a move that was just made. It is given the opening from before.
func (t *Table) record(move journal.Record, before *opening) {
	records := recordsOf(t.game, move, before)
	if t.append(records); records[0].Setup != nil {
		t.people.Remember(records[0].Seats)
	}
}

func (t *Table) append(records []journal.Record) {
	for _, record := range records {
		t.journal.Append(record)
	}
}

// recordsOf returns a move's record with all that the history needs in order not
// to play the game again: the set-up and its seats if they have changed, and any result.
func recordsOf(g *Game, move journal.Record, before *opening) []journal.Record {
	if o := g.present.opening(); o != before {
		move.Setup, move.Seats = []byte(o.typed), o.seats
	}
	return append([]journal.Record{move}, endingOf(g, move.PlayedS)...)
}

// endingOf returns the record of the result, if the game has one.
func endingOf(g *Game, playedS int64) []journal.Record {
	result, over := g.State().Result()
	if !over {
		return nil
	}
	ending, err := json.Marshal(Ending{result, g.State().View()})
	if err != nil {
		panic("table: a view does not marshal: " + err.Error())
	}
	return []journal.Record{{Result: ending, PlayedS: playedS}}
}

func (t *Table) saveClock(reading time.Duration) {
	t.clockSaved = reading
	t.journal.Append(journal.Record{ClockMS: reading.Milliseconds()})
}
