package table

import (
	"encoding/json"
	"fmt"
	"time"

	"souschef/device/internal/store/journal"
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

// longestThink keeps a box that was left on overnight out of a game's length.
const longestThink = time.Hour

func (p *playTime) secondsAt(now time.Time) int64 {
	p.total += min(now.Sub(p.lastMove), longestThink)
	p.lastMove = now
	return int64(p.total / time.Second)
}

func (t *Table) recordSetup(id string, setup game.Object, revision int64, key string, now time.Time) error {
	setupJSON, err := json.Marshal(setup)
	if err != nil {
		return fmt.Errorf("encode set-up: %w", err)
	}
	t.journal.Begin(journal.Header{
		UID: id, Game: setup.Text("game"), Date: t.date(now).Truncate(time.Second),
		Revision: revision, Keys: t.keys.carried(key), Setup: setupJSON,
	})
	return nil
}

// commit plays the very bytes that it journals, so a replay must agree with it.
func (t *Table) commit(move game.Object, request Request, now time.Time) ([]game.Notice, error) {
	moveJSON, err := json.Marshal(move)
	if err != nil {
		return nil, fmt.Errorf("encode move: %w", err)
	}
	notices, err := t.game.Play(moveJSON)
	if err != nil {
		return nil, err
	}
	t.journal.Append(journal.Record{Move: moveJSON, Key: request.Key, Automatic: request.automatic, PlayedS: t.played.secondsAt(now)})
	t.recordEnding(now)
	return notices, nil
}

func (t *Table) recordEnding(now time.Time) {
	state := t.game.State()
	result, over := state.Result()
	if !over {
		return
	}
	ending, err := json.Marshal(Ending{result, state.View()})
	if err != nil {
		panic("table: a view does not marshal: " + err.Error())
	}
	t.journal.Append(journal.Record{Result: ending, PlayedS: t.played.secondsAt(now)})
}

func (t *Table) mark(reading time.Duration) {
	t.marked = reading
	t.journal.Append(journal.Record{ClockMS: reading.Milliseconds()})
}
