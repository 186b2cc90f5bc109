package rush

import (
	"souschef/device/internal/panel/lcd"
	"souschef/game/rush"
)

// progress sets what the team has against its objective.
func (k kitchen) progress(v rush.View) lcd.Page {
	rounds := k.Say("progress.rounds", "count", v.Rounds-len(v.Settled))
	if v.Phase == rush.Over {
		rounds = ""
	}
	orders := k.Say("progress.orders", "have", v.Orders, "goal", v.Goal.Orders)
	if !v.Economy {
		return lcd.Page{orders, rounds}
	}
	coins := k.Say("progress.coins", "have", v.Coins, "goal", v.Goal.Coins)
	fame := k.Say("progress.prestige", "have", v.Prestige, "goal", v.Goal.Prestige)
	return lcd.Page{
		k.Size().FirstThatFits(orders+"\t"+coins, k.Say("progress.orders-short", "have", v.Orders, "goal", v.Goal.Orders)+"\t"+coins),
		k.Size().FirstThatFits(fame+"\t"+rounds, fame),
	}
}

// needed says what is still lacking.
func (k kitchen) needed(v rush.View) lcd.Page {
	if v.Needed == (rush.Goal{}) {
		return lcd.Rows(k.Say("needed.nothing"))
	}
	if !v.Economy {
		return lcd.Rows(k.Say("needed.orders", "count", v.Needed.Orders))
	}
	return lcd.Rows(k.Say("needed.all", "count", v.Needed.Orders, "coins", v.Needed.Coins, "prestige", v.Needed.Prestige))
}

func (k kitchen) readObjective() {
	v := k.view()
	texts := append(k.progress(v), k.needed(v)...)
	if v.Goal.Special != "" {
		texts = append(texts, k.Say("needed.special", "demand", v.Goal.Special))
	}
	k.Read(texts...)
}
