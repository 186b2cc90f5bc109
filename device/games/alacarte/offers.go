package alacarte

import (
	"souschef/device/games/alacarte/recipes"
	"souschef/device/text"
	"souschef/game"
	"souschef/game/alacarte"
)

// isRoll reports whether an offer is a face of the die that needs no further
// answer. A chosen heat has no button: it is entered as the number chosen.
func isRoll(offer game.Offer) bool { return offer.Move.Name() == "heat" && len(offer.Fields) == 0 }

// allowedTiles returns the tiles of the book that an offer to pick may take.
func allowedTiles(v alacarte.View, book *recipes.Book, pick game.Offer) []alacarte.Dish {
	return recipes.Choices(v, book.Tiles(), pick.Move.Int("player"), pick.Move.Bool("repeat"))
}

// pickTile returns an offer to pick with its tile filled in.
func pickTile(pick game.Offer, tile alacarte.Dish) game.Offer {
	return game.Offer{Move: pick.Move.With("dish", tile.Object())}
}

// fieldFix is an offer to fix one value.
type fieldFix struct {
	label string
	offer game.Offer
	// ofTile marks the tile in the pan, which screens correct through [entryOfPan] instead.
	ofTile bool
}

// splitFix splits an offer to fix into one for each field, so that each changes only that field.
func splitFix(words text.Printer, fix game.Offer) []fieldFix {
	all := make([]fieldFix, len(fix.Fields))
	for i, field := range fix.Fields {
		all[i] = fieldFix{words.Label("fix", field.Name), game.Offer{Move: fix.Move, Fields: []game.Field{field}, Overwrites: true}, field.Name == "dish"}
	}
	return all
}
