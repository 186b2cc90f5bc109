package rush

import (
	"souschef/device/internal/panel/lcd"
	"souschef/game/rush"
)

// progress sets what the team has against its objective.
func (u ui) progress(v rush.View) lcd.Page {
	rounds := u.Say("progress.rounds", "count", v.Rounds-len(v.Settled))
	if v.Phase == rush.Over {
		rounds = ""
	}
	orders := u.Say("progress.orders", "have", v.Orders, "goal", v.Goal.Orders)
	if !v.Economy {
		return lcd.Page{orders, rounds}
	}
	coins := u.Say("progress.coins", "have", v.Coins, "goal", v.Goal.Coins)
	prestige := u.Say("progress.prestige", "have", v.Prestige, "goal", v.Goal.Prestige)
	return lcd.Page{
		u.Size().FirstThatFits(orders+"\t"+coins, u.Say("progress.orders-short", "have", v.Orders, "goal", v.Goal.Orders)+"\t"+coins),
		u.Size().FirstThatFits(prestige+"\t"+rounds, prestige),
	}
}

// needed says what is still lacking.
func (u ui) needed(v rush.View) lcd.Page {
	if v.Needed == (rush.Goal{}) {
		return lcd.Rows(u.Say("needed.nothing"))
	}
	if !v.Economy {
		return lcd.Rows(u.Say("needed.orders", "count", v.Needed.Orders))
	}
	return lcd.Rows(u.Say("needed.all", "count", v.Needed.Orders, "coins", v.Needed.Coins, "prestige", v.Needed.Prestige))
}

func (u ui) readObjective() {
	v := u.view()
	texts := append(u.progress(v), u.needed(v)...)
	if v.Goal.Special != "" {
		texts = append(texts, u.Say("needed.special", "demand", v.Goal.Special))
	}
	u.Read(texts...)
}
