package journal

import (
	"bytes"
	"encoding/json"
	"errors"
	"time"
)

// format is the number of the file format that this package writes.
const format = 1

// A Header is the first line of a game's file.
type Header struct {
	// UID identifies the game, on any box and under any file
	// name. [Store.Begin] generates one if it is empty.
	UID string `json:"uid"`
	// Game is the name of the rules.
	Game string `json:"game"`
	// Date is zero if the box did not know it.
	Date time.Time `json:"date,omitzero"`
	// Note and ExtraS are set, and Date is updated, from the game's [Details], but only
	// by [Archive.HeaderAndLast] and [ReadCopy].
	Note   string `json:"-"`
	ExtraS int64  `json:"-"`
	// Revision is the table's revision when the game began.
	Revision int64 `json:"revision"`
	// Keys are the latest idempotency keys, including the set-up's.
	Keys []string `json:"keys,omitempty"`
	// Setup is a JSON object, with every default filled in.
	Setup json.RawMessage `json:"setup"`
	Seats Seats           `json:"seats,omitempty"`
}

// A Record is a move, a result, details or a comeback. A record with none of these is
// a clock mark, which saves the reading of the running clock.
type Record struct {
	// Setup goes with a move that changed the set-up. It, Details and Label come first in
	// their lines, so that [Archive.HeaderAndLast] finds them without decoding.
	Setup json.RawMessage `json:"setup,omitempty"`
	// Seats go with Setup.
	Seats Seats `json:"seats,omitempty"`
	// Details change the game's date, note or length.
	Details *Details `json:"details,omitempty"`
	Label   *Label   `json:"label,omitempty"`
	// Move is a JSON object.
	Move json.RawMessage `json:"move,omitempty"`
	// Key is the idempotency key of the request that made the move, if any.
	Key string `json:"key,omitempty"`
	// Automatic marks a move that nobody made: the pause of a clock that was
	// found running.
	Automatic bool `json:"auto,omitempty"`
	// Result is a JSON object that says how the game ended. Moves, such as an
	// undo, may still follow it.
	Result json.RawMessage `json:"result,omitempty"`
	// PlayedS may go with a move or a result: seconds since the game began.
	PlayedS int64 `json:"played_s,omitempty"`
	// Comeback is set when the game is resumed after later games were played.
	Comeback *Comeback `json:"comeback,omitempty"`
	// ClockMS is the reading of the clock, in a clock mark.
	ClockMS int64 `json:"-"`
}

// A Comeback holds the table's revision and idempotency keys at the moment an
// earlier game was resumed, as a [Header] does for a new game.
type Comeback struct {
	Revision int64    `json:"revision"`
	Keys     []string `json:"keys,omitempty"`
}

// IsMark reports whether r is a clock mark.
func (r Record) IsMark() bool {
	return !r.isPlay() && r.Comeback == nil && !r.HasDetails()
}

// HasDetails reports whether r changes the game's [Details].
func (r Record) HasDetails() bool { return r.Details != nil || r.Label != nil }

func (r Record) isPlay() bool { return len(r.Move) > 0 || len(r.Result) > 0 }

func (r Record) kind() lineKind {
	switch {
	case len(r.Move) > 0:
		return moveLine
	case len(r.Result) > 0:
		return resultLine
	case r.IsMark():
		return markLine
	}
	return otherLine
}

// storedHeader is a Header as its line holds it.
type storedHeader struct {
	Format int `json:"format"`
	Header
}

// storedRecord is a Record as its line holds it. The pointer distinguishes a clock
// mark at zero from a kind of record that a later version added.
type storedRecord struct {
	Record
	Mark *int64 `json:"clock_ms,omitempty"`
}

func (h Header) check() error {
	var setup struct {
		Game *string `json:"game"`
	}
	switch {
	case !isObject(h.Setup) || json.Unmarshal(h.Setup, &setup) != nil:
		return errors.New("the set-up is not a JSON object")
	case setup.Game != nil && *setup.Game != h.Game:
		return errors.New("the set-up is of another game")
	}
	return nil
}

func (r Record) check() error {
	switch {
	case r.Label != nil && len(r.Label.Note) > MaxNote:
		return errLongNote
	case r.Details != nil && !r.isPlay():
		return r.Details.check()
	case r.Setup != nil && (r.Move == nil || !isObject(r.Setup)):
		return errors.New("the set-up is not a JSON object that goes with a move")
	case !r.isPlay():
		return nil
	case r.ClockMS != 0, r.Comeback != nil, r.HasDetails(), len(r.Move) > 0 && len(r.Result) > 0:
		return errors.New("the record is more than one of move, result, details, comeback and clock mark")
	case !isObject(r.Move) && !isObject(r.Result):
		return errors.New("the move or result is not a JSON object")
	}
	return nil
}

func (h Header) encode() (body, error) {
	if err := h.check(); err != nil {
		return nil, err
	}
	return newBody(storedHeader{Format: format, Header: h})
}

func (r Record) encode() (body, error) {
	if err := r.check(); err != nil {
		return nil, err
	}
	stored := storedRecord{Record: r}
	if r.IsMark() {
		stored.Mark = &r.ClockMS
	}
	return newBody(stored)
}

// isObject reports whether a JSON value is an object. Its syntax is checked when it is encoded or decoded.
func isObject(value json.RawMessage) bool {
	return bytes.HasPrefix(bytes.TrimSpace(value), []byte("{"))
}
