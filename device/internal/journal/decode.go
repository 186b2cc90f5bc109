package journal

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
)

// decodeRecord checks that line is whole and is the nth, and decodes it.
func decodeRecord(line []byte, n int) (record Record, known bool, err error) {
	if err := checkLine(line, n); err != nil {
		return Record{}, false, err
	}
	return parseRecord(line)
}

// parseRecord does without reflection, which would be a third of a restart's
// work. A line of no known kind is a note from a later version, on which play
// does not depend.
func parseRecord(line []byte) (record Record, known bool, err error) {
	if !gjson.ValidBytes(line) {
		return Record{}, false, errors.New("the line is not JSON")
	}
	isMark := false
	for name, value := range gjson.ParseBytes(line).ForEach {
		switch name.Str {
		case "move":
			record.Move = json.RawMessage(value.Raw)
		case "result":
			record.Result = json.RawMessage(value.Raw)
		case "key":
			if record.Key = strings.Clone(value.Str); value.Type != gjson.String {
				err = errors.New("not a text")
			}
		case "played_s":
			record.PlayedS, err = strconv.ParseInt(value.Raw, 10, 64)
		case "clock_ms":
			record.ClockMS, err = strconv.ParseInt(value.Raw, 10, 64)
			isMark = true
		case "comeback":
			record.Comeback = new(Comeback)
			err = json.Unmarshal([]byte(value.Raw), record.Comeback)
		}
		if err != nil {
			return Record{}, false, fmt.Errorf("%s: %w", name.Str, err)
		}
	}
	return record, isMark || !record.IsMark(), record.check()
}
