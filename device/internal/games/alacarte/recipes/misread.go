package recipes

import (
	"slices"

	"souschef/game/alacarte"
)

// A rawTile is a tile's numbers, with its name and colour as a file's bytes.
// Two tiles that share one are the same row, read in two encodings.
type rawTile struct {
	numbers alacarte.Dish
	bytes   string
}

func numbersOf(d alacarte.Dish) alacarte.Dish {
	d.Name, d.Colour = "", ""
	return d
}

// rawTiles gives none for ASCII, which all of [Encodings] read alike.
func rawTiles(d alacarte.Dish) []rawTile {
	if !beyondASCII(d) {
		return nil
	}
	var all []rawTile
	for _, known := range Encodings {
		e, err := encodingNamed(known.Name)
		if err != nil {
			continue
		}
		if bytes, err := e.NewEncoder().String(d.Name + "\x00" + d.Colour); err == nil {
			all = append(all, rawTile{numbersOf(d), bytes})
		}
	}
	return all
}

// pairMisread goes on from [match]'s equal tiles to those that an earlier import
// read in another encoding.
func pairMisread(book, incoming []alacarte.Dish, pairings []pairing, taken []bool) {
	// Encoding is slow on a Pi, so only tiles that could match are tried.
	wanted := map[alacarte.Dish]bool{}
	for i, d := range incoming {
		if !pairings[i].found && beyondASCII(d) {
			wanted[numbersOf(d)] = true
		}
	}
	places := map[rawTile][]int{}
	for at, d := range book {
		if !taken[at] && wanted[numbersOf(d)] {
			for _, s := range rawTiles(d) {
				places[s] = append(places[s], at)
			}
		}
	}
	for i, d := range incoming {
		if pairings[i].found || len(places) == 0 {
			continue
		}
		for _, s := range rawTiles(d) {
			if n := slices.IndexFunc(places[s], func(at int) bool { return !taken[at] }); n >= 0 {
				at := places[s][n]
				pairings[i], taken[at] = pairing{found: true, at: at}, true
				break
			}
		}
	}
}
