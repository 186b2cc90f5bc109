package recipes

import (
	"slices"

	"souschef/game"
	"souschef/game/alacarte"
)

const maxTiles = 1000

// An edit may alter the slice that it is given. It cannot fail, because it is
// made again on whatever another process has stored in the meantime.
type edit func([]alacarte.Dish) []alacarte.Dish

func unchanged(tiles []alacarte.Dish) []alacarte.Dish { return tiles }

func addEdit(d alacarte.Dish) edit {
	return func(tiles []alacarte.Dish) []alacarte.Dish { return append(tiles, d) }
}

func replaceEdit(old, with alacarte.Dish) edit {
	return func(tiles []alacarte.Dish) []alacarte.Dish {
		if i := slices.Index(tiles, old); i >= 0 {
			tiles[i] = with
		} else if !slices.Contains(tiles, with) {
			tiles = append(tiles, with) // An import has changed it too. Keep both.
		}
		return tiles
	}
}

func deleteEdit(d alacarte.Dish) edit {
	return func(tiles []alacarte.Dish) []alacarte.Dish {
		if i := slices.Index(tiles, d); i >= 0 {
			return slices.Delete(tiles, i, i+1)
		}
		return tiles
	}
}

func importEdit(incoming []alacarte.Dish) edit {
	return func(tiles []alacarte.Dish) []alacarte.Dish {
		for i, m := range match(tiles, incoming) {
			if !m.found {
				tiles = append(tiles, incoming[i])
			} else if !m.same {
				tiles[m.at] = incoming[i]
			}
		}
		return tiles
	}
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
