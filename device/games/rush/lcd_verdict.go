package rush

import (
	"slices"

	"souschef/device/panel/lcd"
	"souschef/game/rush"
)

func (u gameUI) verdict() []lcd.Page {
	v := u.view()
	head := u.Say("verdict." + *v.Result)
	if v.TimerOnly() {
		return []lcd.Page{{head, u.Say("verdict.timer", "count", len(v.Settled))}}
	}
	margins := u.margins(v)
	pages := []lcd.Page{u.Squeeze(append([]string{head}, margins...))}
	if len(margins) >= u.Size().Rows {
		pages = slices.AppendSeq(pages, slices.Chunk(lcd.Page(margins), u.Size().Rows))
	}
	return append(pages, u.Size().Paginate([]string{u.progressText(v)})...)
}

// margins returns rows that say by how much the game was won, or by how much it was lost and why.
func (u gameUI) margins(v rush.View) []string {
	by := map[string]int{"orders": v.Margin.Orders, "coins": v.Margin.Coins, "prestige": v.Margin.Prestige}
	var rows []string
	for _, reason := range v.Missed {
		rows = append(rows, u.Say("verdict.missed."+reason, "count", -by[reason], "unpaid", len(v.Unpaid), "prestige", v.Prestige))
	}
	if len(rows) > 0 {
		return rows
	}
	measures := []string{"orders"}
	if v.Economy {
		measures = append(measures, "coins", "prestige")
	}
	for _, measure := range measures {
		rows = append(rows, u.Say("verdict.spare."+measure, "count", by[measure]))
	}
	return rows
}
