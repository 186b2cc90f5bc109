package rush

import (
	"fmt"
	"slices"

	"souschef/device/app"
	"souschef/device/table"
	"souschef/game"
	"souschef/game/rush"
)

// choresOf implements [app.ChoreFinder].
func choresOf(entry table.Entry) (chores []app.Chore) {
	for _, notice := range entry.Notices {
		switch notice.Code {
		case "unpaid":
			was, now := viewOf(entry.Before), viewOf(entry.After)
			chores = append(chores, glassChores("chore/glass-out", now, missingFrom(now.Staff, was.Staff))...)
		case "bonus-draw", "bonus-return":
			chores = append(chores, bonusChore(notice, viewOf(entry.After)))
		}
	}
	return chores
}

func viewOf(state game.State) rush.View {
	v, _ := state.View().(rush.View)
	return v
}

// untilWages returns a chore that ends when a value changes, and at the latest with the next wages.
func untilWages[T comparable](subject string, instruction game.Notice, now rush.View, value func(rush.View) T) app.Chore {
	return app.ChoreWhile(subject, instruction, now, func(v rush.View) [3]any { return [...]any{v.Round, v.Log, value(v)} })
}

// glassChores returns one chore for each owner of the glasses, since one owner's all look alike.
func glassChores(code string, now rush.View, glasses []string) (chores []app.Chore) {
	for len(glasses) > 0 {
		owner := glasses[0][0] // A glass's name starts with its seat, or with h for a helper.
		owned := func(names []string) []string {
			return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return name[0] != owner })
		}
		instruction := game.Notice{Code: code, Args: game.Object{"glass": now.Describe(owned(glasses)...)[0]}}
		chores = append(chores, untilWages(fmt.Sprintf("glasses %c", owner), instruction, now, func(v rush.View) int { return len(owned(v.Staff)) }))
		glasses = missingFrom(owned(glasses), glasses)
	}
	return chores
}

// bonusChore ends once every card that the team holds has a name.
func bonusChore(instruction game.Notice, now rush.View) app.Chore {
	return untilWages("bonus cards", instruction, now, func(v rush.View) [2]any {
		return [...]any{v.BonusCards, slices.ContainsFunc(v.Bonus, func(card rush.BonusCard) bool { return card.Name == "" })}
	})
}

// coinsChore puts coins into the office or, below 0, takes them out. It ends when the
// players next tell the box what the office holds, or pay the wages.
func coinsChore(more int, now rush.View) app.Chore {
	then, _ := inOffice(now)
	return app.Chore{Subject: "coins", Lasting: true, In: func(view any) (game.Notice, bool) {
		v, _ := view.(rush.View)
		total, exact := inOffice(v)
		instruction := game.Notice{
			Code: either(more > 0, "chore/coins-in", "chore/coins-out"),
			Args: game.Object{"count": max(more, -more), "exact": exact, "total": total},
		}
		unread := v.Sheet.Counted == now.Sheet.Counted && v.Sheet.Tallied == now.Sheet.Tallied && (!exact || total == then)
		return instruction, unread && v.Round == now.Round && v.Log == now.Log
	}}
}

// prestigeChore moves the marker by some steps. It names the place, except before a tally,
// when the players may have moved the marker for this round's orders already.
func prestigeChore(steps int, now rush.View) app.Chore {
	return app.Chore{Subject: "prestige", Lasting: true, In: func(view any) (game.Notice, bool) {
		v, _ := view.(rush.View)
		instruction := game.Notice{Code: "chore/prestige", Args: game.Object{"prestige": marker(v)}}
		if v.Phase == rush.Cleanup && !v.Sheet.Tallied {
			instruction = game.Notice{Code: either(steps > 0, "chore/prestige-up", "chore/prestige-down"), Args: game.Object{"steps": max(steps, -steps)}}
		}
		return instruction, marker(v) == marker(now) && v.Sheet.Tallied == now.Sheet.Tallied && v.Round == now.Round && v.Log == now.Log
	}}
}

// inOffice returns the coins that lie in the office, where the rewards go only with the wages.
// From the start of a round until the count, the box does not see every coin, so it is not exact.
func inOffice(v rush.View) (coins int, exact bool) {
	if v.Phase == rush.Cleanup {
		return v.Coins - v.Sheet.Rewards, v.Sheet.Counted
	}
	return v.Coins, stageOf(v) != rush.Action
}

// marker returns where the prestige marker stands. It moves with the tally, or else with the wages.
func marker(v rush.View) int {
	if v.Phase == rush.Cleanup && !v.Sheet.Tallied {
		return v.Prestige - v.Sheet.Praise + v.Sheet.Complaints
	}
	return v.Prestige
}
