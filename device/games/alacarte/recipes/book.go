// Package recipes stores the recipe book of A la carte, and reads and writes it
// as CSV. The daemon holds a [Book], and commands call [Import] and [Export],
// which work while the daemon runs.
package recipes

import (
	"io"

	"souschef/device/store/documents"
	"souschef/game/alacarte"
)

// A Book holds the tiles that the box knows. A change takes effect at once, and is
// saved in the background. Its methods are safe for concurrent use.
type Book struct{ Editor }

// Load reads the book from the store. The book also shows what commands import later.
func Load(docs *documents.Store) *Book { return &Book{Editor{doc: bookFile.Load(docs)}} }

// Tiles returns the tiles in the order of entry. Two may be equal. The slice is
// shared with other callers, and must not be changed.
func (b *Book) Tiles() []alacarte.Dish { return b.doc.Get().Tiles }

// Export writes the book as CSV.
func (b *Book) Export(w io.Writer) error { return writeCSV(w, b.Tiles()) }
