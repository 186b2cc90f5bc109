package rush

import (
	"slices"

	"souschef/device/internal/panel/lcd"
	"souschef/game"
)

func (u ui) verdict() []lcd.Page {
	v := u.view()
	figures := game.Object{
		"orders": v.Orders, "coins": v.Coins, "prestige": v.Prestige, "count": len(v.Unpaid),
		"goalOrders": v.Goal.Orders, "goalCoins": v.Goal.Coins, "goalPrestige": v.Goal.Prestige,
	}
	progress := u.progress(v)
	head := u.Say("verdict." + *v.Result)
	if len(v.Missed) == 0 {
		return []lcd.Page{append(lcd.Page{head, u.Say("verdict.well-done")}, progress...), progress}
	}
	reasons := make([]string, len(v.Missed))
	for i, missed := range v.Missed {
		reasons[i] = u.Words().Fill("verdict.missed."+missed, figures)
	}
	pages := []lcd.Page{u.Squeeze(append([]string{head}, reasons...))}
	if len(reasons) >= u.Size().Rows {
		pages = slices.AppendSeq(pages, slices.Chunk(lcd.Page(reasons), u.Size().Rows))
	}
	return append(pages, progress)
}
