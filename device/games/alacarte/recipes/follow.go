package recipes

import (
	"slices"

	"souschef/game/alacarte"
)

// picked are the tiles that came into the book with the picks of one game. Each
// stays only as long as its pick stands.
type picked struct {
	Game  string          `json:"game"`
	Tiles []alacarte.Dish `json:"tiles"`
}

func (p picked) equal(other picked) bool {
	return p.Game == other.Game && slices.Equal(p.Tiles, other.Tiles)
}

// Follow keeps the book in step with the new tiles of the game in play, through
// undo, redo and mending, and after a power cut that kept only one of their files.
func (b *Book) Follow(id string, view any) {
	v, ok := view.(alacarte.View)
	if !ok {
		return
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	var had []alacarte.Dish
	if b.doc.Picked.Game == id {
		had = withChipColours(b.doc.Picked.Tiles)
	}
	v.NewTiles = withChipColours(v.NewTiles)
	withdrawn, entered := Without(had, v.NewTiles), Without(v.NewTiles, had)
	if len(withdrawn)+len(entered) == 0 {
		return
	}
	// A tile that the game still uses stays, and one that the book had already is not doubled.
	used := withChipColours(v.Used())
	used = append(used, Without(v.NewTiles, used)...)
	removed := common(withdrawn, Without(b.doc.Tiles, used))
	added := common(entered, Without(used, b.doc.Tiles))
	if checkRoom(len(b.doc.Tiles)-len(removed), len(added)) != nil {
		added = nil
	}
	if len(withdrawn)+len(added) == 0 {
		return
	}
	b.queue(keyedEdit{
		edit:   func(tiles []alacarte.Dish) []alacarte.Dish { return append(Without(tiles, removed), added...) },
		picked: &picked{id, append(Without(had, withdrawn), added...)},
	})
}

// CheckKept gives the refusal of a new tile for which the book had no room.
func (b *Book) CheckKept(d alacarte.Dish) error {
	if tiles := b.Tiles(); !slices.Contains(tiles, WithChipColour(d)) {
		return checkRoom(len(tiles), 1)
	}
	return nil
}

// Without gives a copy of the tiles with one taken out for each of the others,
// since two may be alike.
func Without(tiles, others []alacarte.Dish) []alacarte.Dish {
	tiles = slices.Clone(tiles)
	for _, d := range others {
		tiles = deleteEdit(d)(tiles)
	}
	return tiles
}

func common(tiles, others []alacarte.Dish) []alacarte.Dish {
	return Without(tiles, Without(tiles, others))
}
