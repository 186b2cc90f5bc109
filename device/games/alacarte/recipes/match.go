package recipes

import (
	"slices"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"souschef/game/alacarte"
)

// A tileMatch is the tile of the book that an imported tile corresponds to.
type tileMatch struct {
	found bool
	same  bool // the two tiles are equal
	at    int  // the index in the book
}

// mergeInto returns a copy of a book's tiles with the sheet imported, and a report of the differences.
func (s sheet) mergeInto(book []alacarte.Dish) ([]alacarte.Dish, Report, error) {
	merged, r := slices.Clone(book), Report{ignored: s.ignored, skipped: s.skipped}
	for i, m := range match(book, s.tiles) {
		switch tile := s.tiles[i]; {
		case m.same:
			r.Unchanged++
		case m.found:
			merged[m.at], r.Changed = tile, append(r.Changed, Change{book[m.at], tile})
		default:
			merged, r.Added = append(merged, tile), append(r.Added, tile)
		}
	}
	if err := checkRoom(len(book), len(r.Added)); err != nil {
		return nil, Report{}, refuseFile(err)
	}
	return withStandardColours(merged), r, nil
}

// match pairs each incoming tile with at most one of the book's, and no two with
// the same one. Equal tiles are paired first, so that importing a file again
// changes nothing, however many of its tiles share a name.
func match(book, incoming []alacarte.Dish) []tileMatch {
	matches := make([]tileMatch, len(incoming))
	taken := make([]bool, len(book))
	incoming = withStandardColours(incoming)
	pair := func(key func(alacarte.Dish) alacarte.Dish, same bool) {
		free := map[alacarte.Dish][]int{}
		for at, d := range book {
			if k := key(d); !taken[at] && (same || k.Name != "") {
				free[k] = append(free[k], at)
			}
		}
		for i, d := range incoming {
			if k := key(d); !matches[i].found && len(free[k]) > 0 {
				at := free[k][0]
				matches[i], taken[at], free[k] = tileMatch{found: true, same: same, at: at}, true, free[k][1:]
			}
		}
	}
	pair(wholeTile, true)
	pair(nameAndColour, false)
	pair(nameOnly, false)
	return matches
}

// wholeTile is the key for equal tiles. It normalises accents, which systems compose differently.
func wholeTile(d alacarte.Dish) alacarte.Dish {
	d.Name, d.Colour = norm.NFC.String(d.Name), norm.NFC.String(d.Colour)
	return d
}

func nameAndColour(d alacarte.Dish) alacarte.Dish {
	return alacarte.Dish{Name: fold(d.Name), Colour: fold(d.Colour)}
}

func nameOnly(d alacarte.Dish) alacarte.Dish { return alacarte.Dish{Name: fold(d.Name)} }

func fold(s string) string { return cases.Fold().String(norm.NFKC.String(strings.TrimSpace(s))) }
