package recipes

import (
	"fmt"
	"slices"

	"souschef/device/store/documents"
	"souschef/game/alacarte"
)

var bookFile = documents.Shared[document]{
	Name: "recipes", Defaults: document{Tiles: []alacarte.Dish{}}, Check: checkDocument, Merge: mergeDocuments,
}

// A document is the content of the book's file. Keys and Picked are in the same
// file as the tiles, so that a power cut cannot save one without the other.
type document struct {
	Tiles []alacarte.Dish `json:"tiles"`
	// Keys are digests of the latest idempotency keys, oldest first.
	Keys   []string `json:"keys,omitempty"`
	Picked picked   `json:"picked,omitzero"`
}

func checkDocument(d document) (document, error) {
	for i, tile := range d.Tiles {
		if err := checkTile(tile); err != nil {
			return d, fmt.Errorf("tile %d: %s", i+1, english().Error(err))
		}
	}
	d.Tiles = withStandardColours(d.Tiles)
	return d, nil
}

// mergeDocuments combines the daemon's unsaved edits with a command's import.
// If both have corrected the same tile, both versions stay.
func mergeDocuments(base, ours, theirs document) document {
	merged := document{
		Tiles:  mergeLists(base.Tiles, ours.Tiles, theirs.Tiles),
		Keys:   mergeLists(base.Keys, ours.Keys, theirs.Keys),
		Picked: theirs.Picked,
	}
	if !ours.Picked.equal(base.Picked) {
		merged.Picked = ours.Picked
	}
	return merged
}

// mergeLists applies to theirs the removals and additions that lead from base to
// ours, except those that theirs has made too.
func mergeLists[T comparable](base, ours, theirs []T) []T {
	removed := Without(Without(base, ours), Without(base, theirs))
	added := Without(Without(ours, base), Without(theirs, base))
	return append(Without(theirs, removed), added...)
}

// Without returns a copy of list with one item removed for each of the others.
// Equal items count separately, since a game may have two equal tiles.
func Without[T comparable](list, others []T) []T {
	list = slices.Clone(list)
	for _, other := range others {
		if i := slices.Index(list, other); i >= 0 {
			list = slices.Delete(list, i, i+1)
		}
	}
	return list
}
