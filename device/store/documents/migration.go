package documents

import "encoding/json"

// A Migration converts a document's data from one format to the next.
type Migration func(data json.RawMessage) (json.RawMessage, error)

// Migrate returns a migration that decodes the data as Old, and converts it with convert.
// Both types describe stored formats, so neither may change once it has been released.
func Migrate[Old, New any](convert func(Old) New) Migration {
	return func(data json.RawMessage) (json.RawMessage, error) {
		var old Old
		if err := json.Unmarshal(data, &old); err != nil {
			return nil, err
		}
		return json.Marshal(convert(old))
	}
}
