package recipes

import "souschef/game/alacarte"

// Merged says what [Book.Merge] did. A tile is described by its name, if it has
// one, and by what is printed on it.
type Merged struct {
	Added []string
	// PassedOver are the other book's tiles that this one has in another version.
	PassedOver []string
}

// Merge adds the tiles of another book that this one lacks. Unlike an import,
// it corrects none. If they do not all fit, none is added.
func (b *Book) Merge(other *Book) (Merged, error) {
	theirs := other.Tiles()
	lacking, differing := sortOut(b.Tiles(), theirs)
	if len(lacking) > 0 {
		err := b.change("", func(tiles []alacarte.Dish) (edit, error) {
			lacking, differing = sortOut(tiles, theirs)
			return merging(theirs), checkRoom(len(tiles), len(lacking))
		})
		if err != nil {
			return Merged{}, err
		}
	}
	return Merged{Added: descriptions(lacking), PassedOver: descriptions(differing)}, nil
}

func merging(theirs []alacarte.Dish) edit {
	return func(tiles []alacarte.Dish) []alacarte.Dish {
		lacking, _ := sortOut(tiles, theirs)
		return append(tiles, lacking...)
	}
}

// sortOut gives those of theirs that we lack, and those that we have in another version.
func sortOut(ours, theirs []alacarte.Dish) (lacking, differing []alacarte.Dish) {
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
