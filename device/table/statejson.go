package table

import (
	"encoding/json"
	"errors"
	"slices"
)

// StateJSON returns a view as one JSON object, with the fields of more added. A
// nil view is a table with no game on it.
func StateJSON(view, more any) ([]byte, error) {
	if view == nil {
		view = map[string]string{"phase": "idle"}
	}
	first, firstErr := json.Marshal(view)
	second, secondErr := json.Marshal(more)
	if err := errors.Join(firstErr, secondErr); err != nil || string(second) == "{}" {
		return first, err
	}
	return slices.Concat(first[:len(first)-1], []byte(","), second[1:]), nil
}
