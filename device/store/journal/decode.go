package journal

import (
	"encoding/json"
	"errors"
	"fmt"

	"souschef/game/jsonlimit"
)

// A line that exceeds one of these limits is damaged. Each is well above what the
// box writes.
var (
	// lineLimits leave room for the longest result.
	lineLimits = jsonlimit.Limits{Bytes: maxLine, Values: 750_000}
	moveLimits = jsonlimit.Limits{Bytes: jsonlimit.MoveBytes, Values: jsonlimit.MoveValues}
	// headerLimits leave room for a set-up and the keys. They apply to a comeback too.
	headerLimits = jsonlimit.Limits{Bytes: 2 * jsonlimit.MoveBytes, Values: 2 * jsonlimit.MoveValues}
)

// These lengths are limited because the table keeps thousands of idempotency keys in
// memory, and a restore keeps every game's UID.
const (
	maxKey  = 255
	maxName = 64
)

// decodeHeader checks that line is an intact header, and decodes it.
func decodeHeader(line []byte) (Header, error) {
	if err := checkLine(line, 1); err != nil {
		return Header{}, err
	}
	if err := headerLimits.Check(line); err != nil {
		return Header{}, err
	}
	var stored storedHeader
	if err := json.Unmarshal(line, &stored); err != nil {
		return Header{}, err
	}
	switch {
	case max(len(stored.UID), len(stored.Game)) > maxName:
		return Header{}, fmt.Errorf("uid or game is longer than %d bytes", maxName)
	case stored.Format != format || stored.check() != nil:
		return Header{}, errors.New("the line is not a game's header")
	}
	return stored.Header, checkKeys(stored.Keys...)
}

// decodeRecord checks that line is intact and has the number n, and decodes it.
func decodeRecord(line []byte, n int) (record Record, known bool, err error) {
	if err := checkLine(line, n); err != nil {
		return Record{}, false, err
	}
	return parseRecord(line)
}

// parseRecord decodes a line that has passed [checkLine]. If known is false, the line is
// of a kind that a later version added, and can be skipped.
func parseRecord(line []byte) (record Record, known bool, err error) {
	if err := lineLimits.Check(line); err != nil {
		return Record{}, false, err
	}
	var stored struct {
		storedRecord
		// Comeback shadows the record's field, so that its size is checked before it is decoded.
		Comeback json.RawMessage `json:"comeback"`
	}
	if err := json.Unmarshal(line, &stored); err != nil {
		return Record{}, false, err
	}
	record = stored.Record
	if err := moveLimits.Check(record.Move); err != nil {
		return Record{}, false, fmt.Errorf("move: %w", err)
	}
	if err := moveLimits.Check(record.Setup); err != nil {
		return Record{}, false, fmt.Errorf("setup: %w", err)
	}
	if err := checkKeys(record.Key); err != nil {
		return Record{}, false, err
	}
	if stored.Comeback != nil {
		if record.Comeback, err = decodeComeback(stored.Comeback); err != nil {
			return Record{}, false, fmt.Errorf("comeback: %w", err)
		}
	}
	if stored.Mark != nil {
		record.ClockMS = *stored.Mark
	}
	return record, stored.Mark != nil || !record.IsMark(), record.check()
}

func decodeComeback(data []byte) (*Comeback, error) {
	if err := headerLimits.Check(data); err != nil {
		return nil, err
	}
	var c Comeback
	if err := json.Unmarshal(data, &c); err != nil {
		return nil, err
	}
	return &c, checkKeys(c.Keys...)
}

func checkKeys(keys ...string) error {
	for _, key := range keys {
		if len(key) > maxKey {
			return fmt.Errorf("a key is longer than %d bytes", maxKey)
		}
	}
	return nil
}
