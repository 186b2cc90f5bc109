package recipes

import (
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"souschef/game/alacarte"
)

// A pairing is the tile of the book that an imported one stands for.
type pairing struct {
	found, same bool
	at          int
}

// match pairs each incoming tile with at most one of the book's, and no two with
// the same one. Equal tiles go first, so that a file imported again finds all
// of its own, however many share a name.
func match(book, incoming []alacarte.Dish) []pairing {
	pairings := make([]pairing, len(incoming))
	taken := make([]bool, len(book))
	pair := func(key func(alacarte.Dish) alacarte.Dish, same bool) {
		free := map[alacarte.Dish][]int{}
		for at, d := range book {
			if k := key(d); !taken[at] && (same || k.Name != "") {
				free[k] = append(free[k], at)
			}
		}
		for i, d := range incoming {
			if k := key(d); !pairings[i].found && len(free[k]) > 0 {
				at := free[k][0]
				pairings[i], taken[at], free[k] = pairing{found: true, same: same, at: at}, true, free[k][1:]
			}
		}
	}
	pair(whole, true)
	pairMisread(book, incoming, pairings, taken)
	pair(nameAndColour, false)
	pair(nameOnly, false)
	return pairings
}

// whole hides only how accents are composed, which differs between systems.
func whole(d alacarte.Dish) alacarte.Dish {
	d.Name, d.Colour = norm.NFC.String(d.Name), norm.NFC.String(d.Colour)
	return d
}

func nameAndColour(d alacarte.Dish) alacarte.Dish {
	return alacarte.Dish{Name: fold(d.Name), Colour: fold(d.Colour)}
}

func nameOnly(d alacarte.Dish) alacarte.Dish { return alacarte.Dish{Name: fold(d.Name)} }

func fold(s string) string { return cases.Fold().String(norm.NFKC.String(strings.TrimSpace(s))) }
