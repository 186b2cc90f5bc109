package table

import (
	"encoding/json"
	"fmt"
	"reflect"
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

func (t *Table) recordSetup(id string, setup game.Object, revision int64, key string, now time.Time) error {
	setupJSON, err := json.Marshal(setup)
	if err != nil {
		return fmt.Errorf("encode set-up: %w", err)
	}
	var date time.Time
	if t.dateOf != nil {
		date = t.dateOf(id, now)
	}
	t.journal.Begin(journal.Header{
		UID: id, Game: setup.Text("game"), Date: date,
		Revision: revision, Keys: t.keys.carried(key), Setup: setupJSON,
	})
	return nil
}

// commit plays exactly the bytes that it journals, so a replay must agree with it.
func (t *Table) commit(move game.Object, request Request, now time.Time) ([]game.Notice, error) {
	moveJSON, err := json.Marshal(move)
	if err != nil {
		return nil, fmt.Errorf("encode move: %w", err)
	}
	setup := t.game.Setup()
	notices, err := t.game.playFrom(new(request.Sender), moveJSON)
	if err != nil {
		return nil, err
	}
	t.played.advance(now, t.clock.Clock)
	t.record(journal.Record{Move: moveJSON, Key: request.Key, Automatic: request.automatic, PlayedS: t.played.seconds()}, setup)
	return notices, nil
}

// record journals a move that was just made. It is given the set-up from before.
func (t *Table) record(move journal.Record, setup game.Object) {
	records := recordsOf(t.game, move, setup)
	if t.append(records); records[0].Setup != nil {
		t.reportSeats(t.id, t.game.Setup(), namedBefore(move.Move, setup, t.game.Setup()))
	}
}

func (t *Table) append(records []journal.Record) {
	for _, record := range records {
		t.journal.Append(record)
	}
}

// recordsOf returns a move's record with all that the history needs in order not
// to play the game again: the set-up if that has changed, and any result.
func recordsOf(g *Game, move journal.Record, setupBefore game.Object) []journal.Record {
	if !reflect.DeepEqual(g.Setup(), setupBefore) {
		move.Setup = []byte(g.Log().start().move)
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
