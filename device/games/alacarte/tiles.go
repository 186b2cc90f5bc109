package alacarte

import (
	"slices"

	"souschef/device/app"
	"souschef/device/games/alacarte/recipes"
	"souschef/device/table"
	"souschef/game"
	"souschef/game/alacarte"
)

// A tile that a game uses is corrected by amending the entry that named it, wherever the
// player found it. That is its pick, or else a later fix. The book then follows the game.

// entryOfPan returns the entry that named the tile in a seat's pan. It refuses
// if there is none, as when a move has emptied the pan since the screen was drawn.
func entryOfPan(now *table.Snapshot, seat int) (table.Entry, error) {
	stale := game.Refuse(table.Stale, nil)
	v, _ := now.View.(alacarte.View)
	if seat < 1 || seat > len(v.Players) || v.Players[seat-1].Dish == nil || v.Players[seat-1].Dish.Crepe {
		return table.Entry{}, stale
	}
	for entry := range now.Log.Backward() {
		player, rival, swap := entry.Move.Int("player"), entry.Move.Int("rival"), entry.Move.Text("cup") == "swap"
		switch {
		case swap && seat == player:
			seat = rival
		case swap && seat == rival:
			seat = player
		case seat == player && entry.Move.Has("dish"):
			return entry, nil
		}
	}
	return table.Entry{}, stale
}

// amendForBook returns the entry to amend, and its new move, for a change to a tile of the book.
// There is none if the book has a copy that the game does not use: the change is then to that copy.
func amendForBook(now *table.Snapshot, book *recipes.Book, old, corrected alacarte.Dish) (_ table.Entry, to game.Object, inUse bool) {
	if v, _ := now.View.(alacarte.View); old == corrected || !book.AllInUse(v, old) {
		return table.Entry{}, nil, false
	}
	for entry := range now.Log.Backward() {
		if named, err := recipes.ReadTile(entry.Move.Group("dish")); err == nil && named == old {
			if to = entry.Move.With("dish", corrected.Object()); !to.Has("replaces") {
				to = to.With("replaces", old.Object())
			}
			return entry, to, true
		}
	}
	return table.Entry{}, nil, false
}

// compareWithBook is [compare], and also says if a correction reaches into the recipe book.
func compareWithBook(before, after game.State, pieces game.Object) app.Changes {
	changes := compare(before, after, pieces)
	was, _ := before.View().(alacarte.View)
	now, _ := after.View().(alacarte.View)
	for _, replaced := range now.ReplacedTiles {
		if !slices.ContainsFunc(was.ReplacedTiles, func(r alacarte.Replacement) bool { return r.Old == replaced.Old }) {
			changes.Fact("changed/book", game.Object{"dish": replaced.Old.Notice()})
		}
	}
	return changes
}
