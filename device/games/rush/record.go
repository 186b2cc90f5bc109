package rush

import (
	"souschef/device/history"
	"souschef/game"
	"souschef/game/rush"
)

// These are the codes of the measures in which a game can set a record.
const (
	recordOrders   = "record-orders"
	recordPrestige = "record-prestige"
	recordCoins    = "record-coins"
)

// recordToBeat returns a notice of the records of games like this one, before its first round only.
// The records are looked up in the background, so best is empty for a moment after the set-up.
func recordToBeat(v rush.View, best history.Best) (record game.Notice, found bool) {
	if v.Phase != rush.Ready || v.Round > 1 || v.TimerOnly() || best[recordOrders] == 0 {
		return game.Notice{}, false
	}
	return game.Notice{Code: "record-to-beat", Args: game.Object{
		"count": best[recordOrders], "prestige": best[recordPrestige], "coins": best[recordCoins], "economy": v.Economy,
	}}, true
}
