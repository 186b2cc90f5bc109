// Package games lists the games that souschef plays. Each has its own folder
// here, and the packages that serve every game import none of them.
package games

import (
	"souschef/device/box"
	"souschef/device/games/alacarte"
	"souschef/device/games/rush"
)

// All is every game, in the order of the menu.
var All = box.Games{rush.Game, alacarte.Game}
