package journal

import (
	"encoding/json"
	"fmt"

	"souschef/game/jsonlimit"
)

// A line that passes one of these limits is damaged. Each is well above what the
// box writes.
var (
	// lineLimits leave room for the longest result.
	lineLimits = jsonlimit.Limits{Bytes: maxLine, Values: 750_000}
	moveLimits = jsonlimit.Limits{Bytes: jsonlimit.MoveBytes, Values: jsonlimit.MoveValues}
	// headerLimits leave room for a set-up and the keys. They hold for a comeback too.
	headerLimits = jsonlimit.Limits{Bytes: 2 * jsonlimit.MoveBytes, Values: 2 * jsonlimit.MoveValues}
)

// The table keeps thousands of keys in memory, and a restore every game's UID.
const (
	maxKey  = 255
	maxName = 64
)

// decodeHeader decodes a line that was found whole.
func decodeHeader(line []byte, stored *storedHeader) error {
	if err := headerLimits.Check(line); err != nil {
		return err
	}
	if err := json.Unmarshal(line, stored); err != nil {
		return err
	}
	if max(len(stored.UID), len(stored.Game)) > maxName {
		return fmt.Errorf("uid or game is longer than %d bytes", maxName)
	}
	return checkKeys(stored.Keys...)
}

// decodeRecord checks that line is whole and is the nth, and decodes it.
func decodeRecord(line []byte, n int) (record Record, known bool, err error) {
	if err := checkLine(line, n); err != nil {
		return Record{}, false, err
	}
	return parseRecord(line)
}

// parseRecord decodes a line that was found whole. One of no known kind is a
// note from a later version, on which play does not depend.
func parseRecord(line []byte) (record Record, known bool, err error) {
	if err := lineLimits.Check(line); err != nil {
		return Record{}, false, err
	}
	var stored struct {
		storedRecord
		// Comeback hides the record's own, which is decoded once it is known to be small.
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
