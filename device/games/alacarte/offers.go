package alacarte

import (
	"slices"

	"souschef/device/games/alacarte/recipes"
	"souschef/device/table"
	"souschef/device/text"
	"souschef/game"
	"souschef/game/alacarte"
)

// isRoll reports whether an offer is a face of the die that needs no further
// answer. A chosen heat has no button: it is entered as the number chosen.
func isRoll(offer game.Offer) bool { return offer.Move.Name() == "heat" && len(offer.Fields) == 0 }

// allowedTiles gives the tiles of the book that an offer to pick may take.
func allowedTiles(v alacarte.View, book *recipes.Book, pick game.Offer) []alacarte.Dish {
	return recipes.Choices(v, book.Tiles(), pick.Move.Int("player"), pick.Move.Bool("repeat"))
}

// pickOf narrows an offer to pick to one tile.
func pickOf(pick game.Offer, tile alacarte.Dish) game.Offer {
	return game.Offer{Move: pick.Move.With("dish", tile.Object())}
}

// fixForPan gives the move that makes a pan follow a tile which has just been
// corrected in the book. If the book has another like the old one, the pan may hold that.
func fixForPan(now *table.Snapshot, book *recipes.Book, old, corrected alacarte.Dish) (game.Object, bool) {
	v, ok := now.View.(alacarte.View)
	if !ok || !slices.Contains(recipes.Without(v.Used(), book.Tiles()), old) {
		return nil, false
	}
	for _, fix := range now.OffersNamed("fix") {
		if inPan := v.Players[fix.Move.Int("player")-1].Dish; inPan != nil && *inPan == old {
			return fix.Move.With("dish", corrected.Object()), true
		}
	}
	return nil, false
}

// correction is an offer to correct one value.
type correction struct {
	label string
	offer game.Offer
}

// corrections splits an offer to fix by field, so that each changes only what it means to.
func corrections(words text.Printer, fix game.Offer) []correction {
	all := make([]correction, len(fix.Fields))
	for i, field := range fix.Fields {
		all[i] = correction{words.Label("fix", field.Name), game.Offer{Move: fix.Move, Fields: []game.Field{field}, Overwrites: true}}
	}
	return all
}
