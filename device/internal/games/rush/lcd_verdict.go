package rush

import (
	"slices"

	"souschef/device/internal/panel/lcd"
	"souschef/game"
)

func (k kitchen) verdict() []lcd.Page {
	v := k.view()
	figures := game.Object{
		"orders": v.Orders, "coins": v.Coins, "prestige": v.Prestige, "count": len(v.Unpaid),
		"goalOrders": v.Goal.Orders, "goalCoins": v.Goal.Coins, "goalPrestige": v.Goal.Prestige,
	}
	progress := k.progress(v)
	head := k.Say("verdict." + *v.Result)
	if len(v.Missed) == 0 {
		return []lcd.Page{append(lcd.Page{head, k.Say("verdict.well-done")}, progress...), progress}
	}
	reasons := make([]string, len(v.Missed))
	for i, missed := range v.Missed {
		reasons[i] = k.Words().Fill("verdict.missed."+missed, figures)
	}
	pages := []lcd.Page{k.Squeeze(append([]string{head}, reasons...))}
	if len(reasons) >= k.Size().Rows {
		pages = slices.AppendSeq(pages, slices.Chunk(lcd.Page(reasons), k.Size().Rows))
	}
	return append(pages, progress)
}
