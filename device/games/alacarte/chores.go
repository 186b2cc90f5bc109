package alacarte

import (
	"souschef/device/app"
	"souschef/device/table"
	"souschef/game"
	"souschef/game/alacarte"
)

// choresOf implements [app.ChoreFinder]. A shaker has been refilled once grains fall from it again.
func choresOf(entry table.Entry) (chores []app.Chore) {
	for _, notice := range entry.Notices {
		if notice.Code == "refill" {
			spice, _ := notice.Args["spice"].(game.Term)
			now, _ := entry.After.View().(alacarte.View)
			left := func(v alacarte.View) int { return countOf(v.Shakers, string(spice)) }
			chores = append(chores, app.ChoreWhile("shaker "+string(spice), notice, now, left))
		}
	}
	return chores
}
