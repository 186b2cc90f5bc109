package box

import (
	"souschef/device/internal/panel"
	"souschef/device/internal/panel/rushui"
	"souschef/device/internal/table"
	"souschef/game/rush"
)

// Games are the games that the box plays, in the order of its menu.
var Games = table.Games{rush.Rules{}}

func screens() map[string]panel.Game {
	return map[string]panel.Game{rush.Rules{}.Name(): rushui.Screens{}}
}
