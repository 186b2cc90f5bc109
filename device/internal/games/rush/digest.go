package rush

import (
	"encoding/json"
	"strings"

	"souschef/device/internal/history"
	"souschef/game"
)

var historyKind = history.Kind{
	BGGID:  223953,
	Digest: newDigest, Figures: figures, Compare: compare,
	Columns: []string{"difficulty", "orders", "coins", "prestige"}, ColumnOrder: 2,
}

// digest is what the history keeps of the last view. Its items are the reasons for a loss.
type digest struct {
	Difficulty string `json:"difficulty"`
	Orders     int    `json:"orders"`
	Coins      int    `json:"coins"`
	Prestige   int    `json:"prestige"`
}

func newDigest(view json.RawMessage) (history.Digest, error) {
	var v struct {
		digest
		Missed []string `json:"missed"`
	}
	if err := json.Unmarshal(view, &v); err != nil {
		return history.Digest{}, err
	}
	return history.NewDigest(v.digest, v.Missed)
}

func figures(stored history.Digest) history.Figures {
	d := history.Summary[digest](stored)
	totals := game.Object{"difficulty": d.Difficulty, "orders": d.Orders, "coins": d.Coins, "prestige": d.Prestige}
	return history.Figures{
		Totals: []game.Notice{{Code: "history-totals", Args: totals}},
		Measures: []history.Measure{
			{Code: "record-orders", Value: d.Orders},
			{Code: "record-prestige", Value: d.Prestige},
			{Code: "record-coins", Value: d.Coins},
		},
		Board: strings.TrimPrefix(d.Difficulty, "none"),
		Cells: totals,
	}
}
