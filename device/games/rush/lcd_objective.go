package rush

import (
	"fmt"
	"strings"

	"souschef/game/rush"
)

// progressText compares the team's totals with its objective.
func (u gameUI) progressText(v rush.View) string {
	rows := []string{u.Say("progress.orders", "have", v.Orders, "goal", v.Goal.Orders)}
	if v.Economy {
		rows = append(rows,
			u.Say("progress.coins", "have", v.Coins, "goal", v.Goal.Coins),
			u.Say("progress.prestige", "have", v.Prestige, "goal", v.Goal.Prestige))
	}
	if v.Pace != nil {
		rows = append(rows, u.Say("progress.rounds", "count", v.Pace.Rounds))
	}
	return strings.Join(rows, "\n")
}

// paceTopics returns what must be earned in this round and in the rest of the game, and how the
// last round compared with its target.
func (u gameUI) paceTopics(v rush.View) []topic {
	if v.Pace == nil {
		return nil
	}
	var topics []topic
	add := func(text string) { topics = append(topics, topic{text: text, about: "about.pace"}) }
	if v.Pace.Rounds > 1 && v.Sheet.Target != (rush.Goal{}) {
		add(u.toEarnText(v, "pace.round", v.Sheet.Target))
	}
	if v.Economy || v.Goal.Orders > 0 {
		add(u.toWinText(v))
	}
	if last := len(v.Settled) - 1; last >= 0 && v.Settled[last].Target != (rush.Goal{}) {
		add(u.lastRoundText(v, v.Settled[last]))
	}
	return topics
}

func (u gameUI) toWinText(v rush.View) string {
	all := rush.Goal{Orders: v.Pace.Orders, Coins: v.Pace.Coins, Prestige: v.Pace.Prestige}
	if all == (rush.Goal{}) {
		return u.Say("needed.nothing")
	}
	return u.toEarnText(v, "pace.all", all)
}

func (u gameUI) toEarnText(v rush.View, head string, goal rush.Goal) string {
	if !v.Economy {
		return u.Say(head+"-orders", "round", v.Round) + "\n" + u.Say("pace.orders", "count", goal.Orders)
	}
	// The coins include the wages, and so are far more than the objective card shows. The message
	// explains that.
	return strings.Join([]string{
		u.Say(head, "round", v.Round),
		u.Say("pace.with-wages", "coins", goal.Coins),
		u.Say("pace.rest", "count", goal.Orders, "prestige", goal.Prestige),
	}, "\n")
}

func (u gameUI) lastRoundText(v rush.View, last rush.Sheet) string {
	ahead := last.Settlement.Ahead
	orders, prestige := fmt.Sprintf("%+d", ahead.Orders), fmt.Sprintf("%+d", ahead.Prestige)
	if !v.Economy {
		return u.Say("pace.last-orders", "round", last.Round, "orders", orders)
	}
	head := u.Say("pace.ahead", "round", last.Round, "coins", ahead.Coins)
	if ahead.Coins < 0 {
		head = u.Say("pace.behind", "round", last.Round, "coins", -ahead.Coins)
	}
	return head + "\n" + u.Say("pace.last-rest", "orders", orders, "prestige", prestige)
}

func (u gameUI) readObjective() {
	v := u.view()
	texts := []string{u.progressText(v)}
	if v.Pace != nil {
		texts = append(texts, u.toWinText(v))
	}
	if v.Goal.Special != "" {
		texts = append(texts, u.Say("needed.special", "demand", v.Goal.Special))
	}
	u.Read(texts...)
}
