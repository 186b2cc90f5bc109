package history

import (
	"encoding/json"

	"souschef/game"
)

func digestRush(record []byte) (game.Result, Facts, error) {
	var e ending[struct {
		Difficulty string   `json:"difficulty"`
		Missed     []string `json:"missed"`
		Orders     int      `json:"orders"`
		Coins      int      `json:"coins"`
		Prestige   int      `json:"prestige"`
	}]
	err := json.Unmarshal(record, &e)
	v := e.State
	return e.Result, Facts{Difficulty: v.Difficulty, Missed: v.Missed, Orders: v.Orders, Coins: v.Coins, Prestige: v.Prestige}, err
}
