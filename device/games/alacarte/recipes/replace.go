package recipes

import (
	"errors"
	"reflect"
	"slices"

	"souschef/game"
	"souschef/game/alacarte"
)

// CompleteAmend returns the move to store when a player changes the tile of a move in the
// game with this ID. A tile that the book lacks is taken for a correction of the old
// one, and the move then says so, for [Book.Follow]. Any other is simply another tile.
func (b *Book) CompleteAmend(id string, old, amended game.Object) game.Object {
	was, wasErr := ReadTile(old.Group("dish"))
	now, nowErr := ReadTile(amended.Group("dish"))
	if errors.Join(wasErr, nowErr) != nil || was == now {
		return amended
	}
	original := was
	if replaced, err := ReadTile(old.Group("replaces")); err == nil {
		original = replaced
	}
	d := b.doc.Get()
	switch {
	case slices.Contains(d.pickedIn(id).Tiles, was) && (old.Bool("new") || old.Name() == "fix"):
		return amended.With("new", old["new"]).With("replaces", nil) // The book follows a new tile already.
	case amended.Has("replaces") && !reflect.DeepEqual(amended["replaces"], old["replaces"]):
		return amended // The request itself says what it replaces.
	case now == original, slices.Contains(d.Tiles, now), !slices.Contains(d.Tiles, was):
		return amended.With("replaces", nil)
	}
	return amended.With("replaces", original.Object())
}

// withReplacements returns the document with the replacements that a game has now, in place of those that it had.
func (d document) withReplacements(id string, v alacarte.View) (_ document, changed bool) {
	var now []alacarte.Replacement
	for _, r := range v.ReplacedTiles {
		now = append(now, alacarte.Replacement{Old: WithStandardColour(r.Old), New: WithStandardColour(r.New)})
	}
	record := d.pickedIn(id)
	if slices.Equal(record.Replaced, now) {
		return d, false
	}
	d.Tiles = slices.Clone(d.Tiles)
	for _, r := range slices.Backward(Without(record.Replaced, now)) {
		replaceFirst(d.Tiles, r.New, r.Old)
	}
	for _, r := range Without(now, record.Replaced) {
		replaceFirst(d.Tiles, r.Old, r.New)
	}
	record.Replaced = now
	d.Picked = record
	return d, true
}

// replaceFirst replaces the first tile that equals old, if there is one.
func replaceFirst(tiles []alacarte.Dish, old, with alacarte.Dish) {
	if i := slices.Index(tiles, old); i >= 0 {
		tiles[i] = with
	}
}

// AllInUse reports whether the book has a tile, and a game uses every copy of it.
func (b *Book) AllInUse(v alacarte.View, tile alacarte.Dish) bool {
	tiles := b.Tiles()
	return slices.Contains(tiles, tile) && !slices.Contains(Without(tiles, withStandardColours(v.Used())), tile)
}
