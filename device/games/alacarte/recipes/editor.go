package recipes

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"

	"souschef/game/alacarte"
)

// An Editor changes a [Book]. The one embedded in a Book has no idempotency key.
type Editor struct {
	book *Book
	key  string
}

// Once gives an editor for the request with this idempotency key. If the book
// has had that request, even before a restart, the editor changes nothing and
// succeeds. A refusal does not use the key up, and an empty key is never known.
func (b *Book) Once(key string) Editor {
	if key == "" {
		return b.Editor
	}
	// A digest is short and survives JSON, whatever bytes the key has.
	sum := sha256.Sum256([]byte(key))
	return Editor{book: b, key: hex.EncodeToString(sum[:8])}
}

// Add enters a tile. Like Replace and Delete, it fails only with a
// [*game.RefusalError].
func (e Editor) Add(d alacarte.Dish) error {
	return e.book.change(e.key, func(tiles []alacarte.Dish) (edit, error) {
		return addEdit(d), errors.Join(checkTile(d), checkRoom(len(tiles), 1))
	})
}

// Replace corrects one of the tiles that equal old.
func (e Editor) Replace(old, with alacarte.Dish) error {
	return e.book.change(e.key, func(tiles []alacarte.Dish) (edit, error) {
		return replaceEdit(old, with), errors.Join(checkTile(with), checkPresent(tiles, old))
	})
}

// Delete takes out one of the tiles that equal d.
func (e Editor) Delete(d alacarte.Dish) error {
	return e.book.change(e.key, func(tiles []alacarte.Dish) (edit, error) {
		return deleteEdit(d), checkPresent(tiles, d)
	})
}

// Import merges a CSV file into the book, all of it or nothing. A file that is
// refused gives a [*FileError].
func (e Editor) Import(csv io.Reader) (Report, error) { return e.ImportEncoded(csv, "") }

// ImportEncoded is Import for a file whose encoding is named, unless that is empty.
func (e Editor) ImportEncoded(csv io.Reader, encoding string) (Report, error) {
	file, err := readSheet(csv, encoding)
	if err != nil {
		return Report{}, err
	}
	report := Report{repeated: true}
	err = e.book.change(e.key, func(tiles []alacarte.Dish) (_ edit, err error) {
		report, err = file.compare(tiles)
		return importEdit(file.tiles), err
	})
	return report, err
}
