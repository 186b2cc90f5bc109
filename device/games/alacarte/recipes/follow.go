package recipes

import (
	"slices"

	"souschef/game/alacarte"
)

// picked lists the tiles that the picks of one game have added to the book, and those
// that they have replaced. If a pick is undone or corrected, that is taken back.
type picked struct {
	Game     string                 `json:"game"`
	Tiles    []alacarte.Dish        `json:"tiles"`
	Replaced []alacarte.Replacement `json:"replaced,omitempty"`
}

func (p picked) equal(other picked) bool {
	return p.Game == other.Game && slices.Equal(p.Tiles, other.Tiles) && slices.Equal(p.Replaced, other.Replaced)
}

// pickedIn returns what the game with this ID has changed in the book.
func (d document) pickedIn(id string) picked {
	if d.Picked.Game != id {
		return picked{Game: id}
	}
	return picked{id, withStandardColours(d.Picked.Tiles), d.Picked.Replaced}
}

// Follow keeps the book in step with the tiles of the game in play: after an undo, a redo
// or a correction, and after a power cut that saved only the game or only the book.
func (b *Book) Follow(id string, view any) {
	v, ok := view.(alacarte.View)
	if !ok {
		return
	}
	// Most views change no tile, and an update would sync the file.
	if _, changed := b.doc.Get().withPicks(id, v); changed {
		b.doc.Update(func(d document) document {
			d, _ = d.withPicks(id, v)
			return d
		})
	}
}

func (d document) withPicks(id string, v alacarte.View) (_ document, changed bool) {
	d, replaced := d.withReplacements(id, v)
	d, added := d.withNewTiles(id, v)
	return d, replaced || added
}

// withNewTiles returns the document with the new tiles that a game has now, in place of those that it had.
func (d document) withNewTiles(id string, v alacarte.View) (_ document, changed bool) {
	record := d.pickedIn(id)
	had := record.Tiles
	v.NewTiles = withStandardColours(v.NewTiles)
	withdrawn, entered := Without(had, v.NewTiles), Without(v.NewTiles, had)
	if len(withdrawn)+len(entered) == 0 {
		return d, false
	}
	// Keep a tile that the game still uses, and don't add one that the book already has.
	used := withStandardColours(v.Used())
	used = append(used, Without(v.NewTiles, used)...)
	removed := intersection(withdrawn, Without(d.Tiles, used))
	added := intersection(entered, Without(used, d.Tiles))
	if checkRoom(len(d.Tiles)-len(removed), len(added)) != nil {
		added = nil
	}
	if len(withdrawn)+len(added) == 0 {
		return d, false
	}
	d.Tiles = append(Without(d.Tiles, removed), added...)
	d.Picked = picked{id, append(Without(had, withdrawn), added...), record.Replaced}
	return d, true
}

// CheckKept returns a refusal if a newly picked tile was left out because the book is full.
func (b *Book) CheckKept(d alacarte.Dish) error {
	if tiles := b.Tiles(); !slices.Contains(tiles, WithStandardColour(d)) {
		return checkRoom(len(tiles), 1)
	}
	return nil
}

func intersection(tiles, others []alacarte.Dish) []alacarte.Dish {
	return Without(tiles, Without(tiles, others))
}
