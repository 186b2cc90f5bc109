package history

import (
	"encoding/json"
	"unique"
)

// A Digest is what stays in memory of a finished game, for statistics. It holds
// JSON, so the history can measure and save it without knowing the game's types.
type Digest struct {
	// Summary is read with [Summary].
	Summary json.RawMessage `json:",omitempty"`
	// Items are read with [Tally]. All games share one copy of each.
	Items []unique.Handle[string] `json:"-"`
}

// NewDigest encodes a summary of one game, and items of which the same few come
// up in many games. Each may take 1 KiB. Only the first [MaxItems] items are kept.
func NewDigest[Item any](summary any, items []Item) (Digest, error) {
	encoded, err := json.Marshal(summary)
	if err != nil {
		return Digest{}, err
	}
	d := Digest{Summary: encoded}
	for _, item := range items[:min(len(items), MaxItems)] {
		if encoded, err = json.Marshal(item); err != nil {
			return Digest{}, err
		}
		d.Items = append(d.Items, unique.Make(string(encoded)))
	}
	return d, nil
}

// Summary decodes a digest's summary.
func Summary[T any](d Digest) T { return decode[T](d.Summary) }

// Counted is an item, and how often it came up.
type Counted[Item any] struct {
	Item  Item
	Count int
}

// Tally counts the items of the games' digests, in the order in which they first
// come up. It decodes each only once.
func Tally[Item any](games []Game) []Counted[Item] {
	var tally []Counted[Item]
	places := map[unique.Handle[string]]int{}
	for g := range Yielding(games) {
		for _, item := range g.Digest.Items {
			place, seen := places[item]
			if !seen {
				place, places[item] = len(tally), len(tally)
				tally = append(tally, Counted[Item]{Item: decode[Item]([]byte(item.Value()))})
			}
			tally[place].Count++
		}
	}
	return tally
}

// decode gives the zero value for a missing digest, or one from a damaged index.
func decode[T any](encoded []byte) T {
	var value, zero T
	if json.Unmarshal(encoded, &value) != nil {
		return zero
	}
	return value
}
