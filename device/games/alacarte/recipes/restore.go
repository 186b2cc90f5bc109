package recipes

import (
	"fmt"

	"souschef/device/store/documents"
	"souschef/game"
	"souschef/game/alacarte"
)

// Game implements [documents.GameDoc].
func (*Book) Game() string { return scope }

// Name implements [documents.GameDoc].
func (*Book) Name() string { return bookFile.Name }

// Merge adds the tiles of another book that this one lacks. Unlike an import,
// it corrects none. If they do not all fit, none is added. A tile is described
// by its name, if it has one, and by what is printed on it.
func (b *Book) Merge(other documents.GameDoc) (added, kept []string, err error) {
	book, ok := other.(*Book)
	if !ok {
		return nil, nil, fmt.Errorf("%s is not a recipe book", other.Name())
	}
	theirs := book.Tiles()
	lacking, differing := compareTiles(b.Tiles(), theirs)
	if len(lacking) > 0 {
		err := b.change(func(tiles []alacarte.Dish) ([]alacarte.Dish, error) {
			lacking, differing = compareTiles(tiles, theirs)
			if checkRoom(len(tiles), len(lacking)) != nil {
				return nil, game.RefuseBecause(tooLarge, "backup-book-full", game.Object{"max": maxTiles})
			}
			return append(tiles, lacking...), nil
		})
		if err != nil {
			return nil, nil, err
		}
	}
	return descriptions(lacking), descriptions(differing), nil
}

// compareTiles returns their tiles that we lack, and their tiles that we have in another version.
func compareTiles(ours, theirs []alacarte.Dish) (lacking, differing []alacarte.Dish) {
	for i, m := range match(ours, theirs) {
		if !m.found {
			lacking = append(lacking, theirs[i])
		} else if !m.same {
			differing = append(differing, theirs[i])
		}
	}
	return lacking, differing
}

func descriptions(tiles []alacarte.Dish) []string {
	var lines []string
	for _, d := range tiles {
		lines = append(lines, english().Notice(describe(d)))
	}
	return lines
}
