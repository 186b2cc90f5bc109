package recipes

import (
	"slices"

	"souschef/device/store/documents"
	"souschef/game/alacarte"
)

// maxKeys is far more edits than can come between a request and its retry.
const maxKeys = 256

// A document is what the book's file holds. Its slices are never changed in place.
type document struct {
	Tiles []alacarte.Dish `json:"tiles"`
	// Keys are digests of the latest idempotency keys, oldest first. They share the tiles'
	// file, so that no power cut can keep an edit without its key.
	Keys []string `json:"keys,omitempty"`
	// Picked is in the same file for the same reason.
	Picked picked `json:"picked,omitzero"`
}

// A keyedEdit is made once, unless its key is empty.
type keyedEdit struct {
	key  string
	edit edit
	// picked, if set, replaces the document's.
	picked *picked
}

func (d document) has(key string) bool { return key != "" && slices.Contains(d.Keys, key) }

// with gives the document after those of the edits that it has not had yet.
func (d document) with(edits ...keyedEdit) document {
	tiles, keys := slices.Clone(d.Tiles), slices.Clone(d.Keys)
	for _, e := range edits {
		if e.key != "" {
			if slices.Contains(keys, e.key) {
				continue
			}
			keys = append(keys, e.key)
		}
		tiles = withChipColours(e.edit(tiles))
		if e.picked != nil {
			d.Picked = *e.picked
		}
	}
	return document{Tiles: slices.Clip(tiles), Keys: keys[max(len(keys)-maxKeys, 0):], Picked: d.Picked}
}

func (d document) equal(other document) bool {
	return slices.Equal(d.Tiles, other.Tiles) && slices.Equal(d.Keys, other.Keys) && d.Picked.equal(other.Picked)
}

func (d document) encode() ([]byte, error) {
	if d.Tiles == nil {
		d.Tiles = []alacarte.Dish{}
	}
	return documents.Encode(d)
}
