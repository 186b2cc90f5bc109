package rush

import (
	"slices"

	"souschef/device/app"
	"souschef/game"
	"souschef/game/rush"
)

// comparison collects what differs between a game before and after a correction.
type comparison struct {
	app.Changes
	was, now rush.View
	// pieces is as in [app.Comparer].
	pieces game.Object
}

// compare returns the weightiest changes first.
func compare(before, after game.State, pieces game.Object) app.Changes {
	c := comparison{was: viewOf(before), now: viewOf(after), pieces: pieces}
	c.progress(after.Summary()[0])
	c.wages()
	c.totals()
	c.glasses()
	c.board()
	c.terms()
	return c.Changes
}

func (c *comparison) add(chores ...app.Chore) { c.Chores = append(c.Chores, chores...) }

// figure tells a value if it differs, and reports whether it does.
func (c *comparison) figure(what string, was, now any) bool {
	if was != now {
		c.Fact("changed/figure", game.Object{"what": game.Term("figure/" + what), "was": was, "now": now})
	}
	return was != now
}

func (c *comparison) progress(verdict game.Notice) {
	was, now := c.was, c.now
	wasOver, isOver := was.Phase == rush.Over, now.Phase == rush.Over
	switch {
	case !isOver && wasOver:
		c.Fact("changed/not-over", nil)
	case !isOver, wasOver && *was.Result == *now.Result && slices.Equal(was.Missed, now.Missed):
	case *now.Result == "won":
		c.Fact("changed/won", nil)
	case wasOver && *was.Result == "lost":
		c.Fact(verdict.Code, verdict.Args)
	case now.TimerOnly():
		c.Fact("changed/lost", nil)
	default:
		c.Fact("changed/lost", nil)
		c.Fact(verdict.Code, verdict.Args)
	}
	if !isOver && (was.Round != now.Round || stageOf(was) != stageOf(now)) {
		c.Fact("changed/"+string(stageOf(now)), game.Object{"round": now.Round})
	}
	if was.Round != now.Round {
		instruction := game.Notice{Code: "chore/round", Args: game.Object{"round": now.Round}}
		c.add(app.ChoreWhile("round marker", instruction, now, func(v rush.View) int { return v.Round }))
	}
}

// stageOf takes a pause for part of its round, since no correction starts or stops the clock.
func stageOf(v rush.View) rush.Phase {
	if v.Phase == rush.Paused {
		return rush.Action
	}
	return v.Phase
}

func (c *comparison) wages() {
	for i, sheet := range c.now.Settled {
		var wasUnpaid []string
		if i < len(c.was.Settled) {
			wasUnpaid = c.was.Settled[i].Settlement.Unpaid
		}
		var paid []string
		for _, wage := range sheet.Settlement.Wages {
			if wage.Paid && slices.Contains(wasUnpaid, wage.Glass) && !slices.Contains(paid, wage.Glass) { // Its arrears are a second wage.
				paid = append(paid, wage.Glass)
			}
		}
		c.wagesOf("changed/unpaid", sheet.Round, missingFrom(wasUnpaid, sheet.Settlement.Unpaid))
		c.wagesOf("changed/paid", sheet.Round, missingFrom(sheet.Settlement.Unpaid, paid))
	}
}

// wagesOf adds one fact for all the glasses whose wages in a round changed in the same way.
func (c *comparison) wagesOf(code string, round int, glasses []string) {
	var labels []game.Notice
	for _, glass := range glasses {
		labels = append(labels, c.now.Labels[glass])
	}
	if len(labels) > 0 {
		c.Fact(code, game.Object{"glasses": labels, "count": len(labels), "round": round})
	}
}

func (c *comparison) totals() {
	was, now := c.was, c.now
	if !was.TimerOnly() && !now.TimerOnly() {
		c.sums()
	}
	if now.Economy && now.Phase != rush.Over && was.Phase != rush.Over {
		c.figure("bill", was.WageBill, now.WageBill)
	}
}

func (c *comparison) sums() {
	was, now := c.was, c.now
	c.figure("orders", was.Orders, now.Orders)
	if more := now.BonusCards - was.BonusCards; c.figure("bonus", was.BonusCards, now.BonusCards) {
		var names []game.Term
		for _, card := range was.Bonus[min(was.BonusCards, now.BonusCards):] {
			if card.Name != "" {
				names = append(names, game.Term(card.Name))
			}
		}
		args := game.Object{"count": max(more, -more), "names": names}
		c.add(bonusChore(game.Notice{Code: either(more > 0, "bonus-draw", "bonus-return"), Args: args}, now))
	}
	if !now.Economy {
		return
	}
	c.figure("coins", was.Coins, now.Coins)
	c.figure("prestige", was.Prestige, now.Prestige)
	had, _ := inOffice(was)
	has, _ := inOffice(now)
	if more := c.pieces.IntOr("coins", has-had); more != 0 {
		c.add(coinsChore(more, now))
	}
	if steps := c.pieces.IntOr("prestige", marker(now)-marker(was)); steps != 0 {
		c.add(prestigeChore(steps, now))
	}
}

func (c *comparison) glasses() {
	c.add(glassChores("chore/glass-out", c.now, missingFrom(c.now.Staff, c.was.Staff))...)
	c.add(glassChores("chore/glass-in", c.now, missingFrom(c.was.Staff, c.now.Staff))...)
	c.figure("fouls", c.was.Fouls, c.now.Fouls)
	if stageOf(c.now) != rush.Action {
		return
	}
	for _, glass := range c.now.Glasses {
		stoodThere := func(old rush.Glass) bool { return old.Name == glass.Name && old.At == glass.At }
		if slices.Contains(c.now.Staff, glass.Name) && !slices.ContainsFunc(c.was.Glasses, stoodThere) {
			c.Fact(either(glass.At == "", "changed/lifted", "changed/placed"), glassArgs(c.now, glass.Name).With("at", game.Term(glass.At)))
		}
	}
	c.figure("actions", c.was.Actions, c.now.Actions)
}

func (c *comparison) board() {
	c.list("bought", "kind", func(v rush.View) []string { return v.Upgrades })
	c.list("broken", "at", func(v rush.View) []string { return v.Broken })
}

// list gives a fact and a chore for each word that has joined a list, or left it.
func (c *comparison) list(code, arg string, of func(rush.View) []string) {
	was, now := of(c.was), of(c.now)
	for _, word := range slices.Concat(missingFrom(was, now), missingFrom(now, was)) {
		listed := func(v rush.View) bool { return slices.Contains(of(v), word) }
		change, args := either(listed(c.now), code, "not-"+code), game.Object{arg: game.Term(word)}
		c.Fact("changed/"+change, args)
		c.add(untilWages(code+" "+word, game.Notice{Code: "chore/" + change, Args: args}, c.now, listed))
	}
}

// terms tells what differs in the set-up and in this round's event.
func (c *comparison) terms() {
	was, now := c.was, c.now
	for i := range min(len(was.Players), len(now.Players)) {
		if was.Players[i] != now.Players[i] {
			c.Fact("changed/seat", game.Object{"seat": i + 1, "was": game.Name(was.Players[i]), "now": game.Name(now.Players[i])})
		}
	}
	c.figure("difficulty", game.Term(was.Difficulty), game.Term(now.Difficulty))
	c.figure("goal-orders", was.Goal.Orders, now.Goal.Orders)
	c.figure("goal-coins", was.Goal.Coins, now.Goal.Coins)
	c.figure("goal-prestige", was.Goal.Prestige, now.Goal.Prestige)
	c.figure("special", orNone(was.Goal.Special), orNone(now.Goal.Special))
	c.figure("log", game.Term(was.Log), game.Term(now.Log))
	c.figure("edition", game.Term(was.Edition), game.Term(now.Edition))
	c.figure("rounds", was.Rounds, now.Rounds)
	c.figure("economy", onOrOff(was.Economy), onOrOff(now.Economy))
	c.figure("strict", onOrOff(was.Strict), onOrOff(now.Strict))
	c.figure("sand", seconds(was.SandS), seconds(now.SandS))
	if was.Round == now.Round {
		c.figure("event", orNone(game.Term(was.Sheet.Event)), orNone(game.Term(now.Sheet.Event)))
		c.figure("length", seconds(was.RoundS), seconds(now.RoundS))
		c.figure("wage", was.Wage, now.Wage)
	}
}

func glassArgs(v rush.View, name string) game.Object { return game.Object{"glass": v.Labels[name]} }

// missingFrom returns those of the items that a list lacks.
func missingFrom(list, items []string) []string {
	return slices.DeleteFunc(slices.Clone(items), func(item string) bool { return slices.Contains(list, item) })
}

func either[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}

func onOrOff(on bool) game.Term { return game.Term(either(on, "figure/on", "figure/off")) }

func orNone[T ~string](words T) any {
	if words == "" {
		return game.Term("figure/none")
	}
	return words
}
