package history

import (
	"encoding/json"
	"unique"
)

// A Digest is the part of a finished game's result that stays in memory, for statistics.
// It holds JSON, so the history can measure and save it without knowing the game's types.
type Digest struct {
	// Summary is read with [Summary].
	Summary json.RawMessage `json:",omitempty"`
	// Items are read with [Tally]. Each is one JSON value. The same few occur in
	// thousands of games, so equal ones share their memory.
	Items []unique.Handle[string] `json:"-"`
}

// NewDigest encodes the summary of a game, and the items that statistics count across
// games. Each may take 1 KiB. Only the first 200 items are kept.
func NewDigest[Item any](summary any, items []Item) (Digest, error) {
	encoded, err := json.Marshal(summary)
	if err != nil {
		return Digest{}, err
	}
	d := Digest{Summary: encoded}
	for _, item := range items[:min(len(items), maxItems)] {
		if encoded, err = json.Marshal(item); err != nil {
			return Digest{}, err
		}
		d.Items = append(d.Items, unique.Make(string(encoded)))
	}
	return d, nil
}

// Summary decodes a digest's summary.
func Summary[T any](d Digest) T { return decodeOrZero[T](d.Summary) }

// Counted is an item, and how often it occurs.
type Counted[Item any] struct {
	Item  Item
	Count int
}

// Tally counts the equal items in the games' digests, and returns them in the order
// in which they first occur.
func Tally[Item any](games []Game) []Counted[Item] {
	var tally []Counted[Item]
	positions := map[unique.Handle[string]]int{}
	for g := range Yielding(games) {
		for _, item := range g.Digest.Items {
			i, seen := positions[item]
			if !seen {
				i, positions[item] = len(tally), len(tally)
				tally = append(tally, Counted[Item]{Item: decodeOrZero[Item]([]byte(item.Value()))})
			}
			tally[i].Count++
		}
	}
	return tally
}

// decodeOrZero returns the zero value if a digest is missing, or comes from a damaged index.
func decodeOrZero[T any](encoded []byte) T {
	var value, zero T
	if json.Unmarshal(encoded, &value) != nil {
		return zero
	}
	return value
}
