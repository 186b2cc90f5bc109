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

// matchMisread matches the remaining tiles with those that an earlier import
// read in the wrong encoding.
func matchMisread(book, incoming []alacarte.Dish, matches []tileMatch, taken []bool) {
	// Encoding is slow on a Pi, so only tiles that could match are tried.
	wanted := map[alacarte.Dish]bool{}
	for i, d := range incoming {
		if !matches[i].found && beyondASCII(d) {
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
		if matches[i].found || len(places) == 0 {
			continue
		}
		for _, s := range rawTiles(d) {
			if n := slices.IndexFunc(places[s], func(at int) bool { return !taken[at] }); n >= 0 {
				at := places[s][n]
				matches[i], taken[at] = tileMatch{found: true, at: at}, true
				break
			}
		}
	}
}
