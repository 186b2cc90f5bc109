package recipes

import "souschef/game/alacarte"

// Merge adds the tiles of another book that this one lacks, and counts them.
// Unlike an import, it corrects none. If they do not all fit, none is added.
func (b *Book) Merge(other *Book) (added int, err error) {
	theirs := other.Tiles()
	if len(lacking(b.Tiles(), theirs)) == 0 {
		return 0, nil
	}
	err = b.change(func(tiles []alacarte.Dish) (edit, error) {
		added = len(lacking(tiles, theirs))
		return merging(theirs), checkRoom(len(tiles), added)
	})
	if err != nil {
		return 0, err
	}
	return added, nil
}

func merging(theirs []alacarte.Dish) edit {
	return func(tiles []alacarte.Dish) []alacarte.Dish { return append(tiles, lacking(tiles, theirs)...) }
}

func lacking(ours, theirs []alacarte.Dish) []alacarte.Dish {
	var tiles []alacarte.Dish
	for i, m := range match(ours, theirs) {
		if !m.found {
			tiles = append(tiles, theirs[i])
		}
	}
	return tiles
}
