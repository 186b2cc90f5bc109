package recipes

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"slices"

	"souschef/device/store/documents"
	"souschef/game"
	"souschef/game/alacarte"
)

const (
	maxTiles = 1000
	// maxKeys is far more edits than can come between a request and its retry.
	maxKeys = 256
)

// An Editor changes a [Book]. The one embedded in a Book has no idempotency key.
type Editor struct {
	doc *documents.Doc[document]
	key string
}

// Once returns an editor for the request with this idempotency key. If the book has
// applied that request, even before a restart, the editor changes nothing and succeeds.
// A refused request does not count as applied, and an empty key is ignored.
func (b *Book) Once(key string) Editor {
	if key == "" {
		return b.Editor
	}
	// A digest is short and survives JSON, whatever bytes the key has.
	sum := sha256.Sum256([]byte(key))
	return Editor{doc: b.doc, key: hex.EncodeToString(sum[:8])}
}

// Add adds a tile. Like Replace and Delete, it fails only with a [*game.RefusalError].
func (e Editor) Add(d alacarte.Dish) error {
	return e.change(func(tiles []alacarte.Dish) ([]alacarte.Dish, error) {
		return append(tiles, d), errors.Join(checkTile(d), checkRoom(len(tiles), 1))
	})
}

// Replace corrects the first tile that equals old.
func (e Editor) Replace(old, with alacarte.Dish) error {
	return e.change(func(tiles []alacarte.Dish) ([]alacarte.Dish, error) {
		if err := errors.Join(checkTile(with), checkPresent(tiles, old)); err != nil {
			return nil, err
		}
		replaceFirst(tiles, old, with)
		return tiles, nil
	})
}

// Delete removes the first tile that equals d.
func (e Editor) Delete(d alacarte.Dish) error {
	return e.change(func(tiles []alacarte.Dish) ([]alacarte.Dish, error) {
		return Without(tiles, []alacarte.Dish{d}), checkPresent(tiles, d)
	})
}

// Import merges a CSV file into the book, all of it or nothing. It returns a
// [*FileError] if the file is refused.
func (e Editor) Import(csv io.Reader) (Report, error) { return e.ImportEncoded(csv, "") }

// ImportEncoded is like Import, for a file in the encoding named. An empty name means UTF-8.
func (e Editor) ImportEncoded(csv io.Reader, encoding string) (Report, error) {
	file, err := readSheet(csv, encoding)
	if err != nil {
		return Report{}, err
	}
	report := Report{repeated: true}
	err = e.change(func(tiles []alacarte.Dish) (merged []alacarte.Dish, err error) {
		merged, report, err = file.mergeInto(tiles)
		return merged, err
	})
	return report, err
}

// change replaces the tiles with what edit returns, unless that is an error. edit may
// alter its argument. It is not called for a request that was already applied.
func (e Editor) change(edit func([]alacarte.Dish) ([]alacarte.Dish, error)) error {
	_, err := e.doc.TryUpdate(func(d document) (document, error) {
		if e.key != "" {
			if slices.Contains(d.Keys, e.key) {
				return d, nil // This still syncs the file, in case the first request's sync never happened.
			}
			d.Keys = append(d.Keys[max(len(d.Keys)+1-maxKeys, 0):], e.key)
		}
		tiles, err := edit(d.Tiles)
		d.Tiles = withStandardColours(tiles)
		return d, err
	})
	return err
}

func checkTile(d alacarte.Dish) error {
	_, err := alacarte.ReadDish(d.Object())
	if err == nil && d.Crepe {
		return game.RefuseBecause(game.BadMove, "crepe-is-no-tile", nil)
	}
	return err
}

func checkRoom(tiles, more int) error {
	if more > 0 && tiles+more > maxTiles {
		return game.RefuseBecause(tooLarge, "book-full", game.Object{"max": maxTiles})
	}
	return nil
}

func checkPresent(tiles []alacarte.Dish, d alacarte.Dish) error {
	if !slices.Contains(tiles, d) {
		return game.Refuse("no-such-tile", nil)
	}
	return nil
}
