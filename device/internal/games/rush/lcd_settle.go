package rush

import (
	"fmt"
	"slices"
	"strconv"

	"souschef/device/internal/panel"
	"souschef/device/internal/panel/lcd"
	"souschef/game"
)

// previewing draws a dry run afresh each time, since phones may still be adding to it.
func (k kitchen) previewing(settle game.Object, draw func(*account) lcd.Page) func() lcd.Page {
	return func() lcd.Page {
		preview, err := previewAccount(k.Snapshot().State, settle)
		if err != nil {
			return k.Size().Wrap(k.Words().Error(err))
		}
		return draw(preview)
	}
}

// undoneSettle gives the settlement that was just undone, with its choices, or else a plain one.
func (k kitchen) undoneSettle() (settle game.Object, undone bool) {
	if redo := k.Snapshot().Redo; redo != nil && redo.Move.Name() == "settle" {
		return redo.Move, true
	}
	return game.Move("settle"), false
}

func (c *cleanup) showWages() {
	page := func() lcd.Page {
		settle, _ := c.undoneSettle()
		return c.previewing(settle, c.wagesPage)()
	}
	c.screen = panel.Plain{Page: page, OK: c.askSettle, Back: c.back}
}

// askSettle asks who leaves, and about a special demand, where there is a choice.
func (c *cleanup) askSettle() {
	offer, _ := c.Snapshot().Offer("settle")
	before := c.back
	if c.view().Economy {
		before = c.showWages
	}
	if len(offer.Fields) == 0 {
		c.showOutcome(offer.Move, before)
		return
	}
	settle, _ := c.undoneSettle()
	c.ask(panel.Form{Path: []string{"settle"}, Given: settle, Fields: offer.Fields, Cancel: before, Done: func(settle game.Object) {
		if _, err := previewAccount(c.Snapshot().State, settle); err != nil {
			c.Refuse(c.Words().Error(err))
			return
		}
		c.showOutcome(settle, before)
	}})
	if slices.ContainsFunc(offer.Fields, func(f game.Field) bool { return f.Name == "special" }) {
		c.Read(c.Say("cleanup.demand", "demand", c.view().Goal.Special))
	}
}

func (c *cleanup) showOutcome(settle game.Object, back func()) {
	c.screen = panel.Plain{Page: c.previewing(settle, c.outcomePage), OK: func() { c.Play(settle) }, Back: back}
}

func (k kitchen) wagesPage(a *account) lcd.Page {
	closed := a.Settlement
	args := game.Object{"cash": closed.Cash, "bill": closed.Bill, "paid": closed.Paid, "count": len(closed.Unpaid), "glasses": closed.Unpaid}
	page := lcd.Page{k.Size().FirstThatFits(k.Words().Fill("wages.due", args), k.Words().Fill("wages.due-short", args))}
	if len(closed.Unpaid) == 0 {
		return append(page, k.Words().Fill("wages.all-paid", args), k.Say("wages.rewards", "coins", a.Rewards))
	}
	page = append(page, k.Words().Fill("wages.short", args))
	return k.Squeeze(append(page, k.Size().Wrap(k.Words().Fill("wages.leaving", args))...))
}

func (k kitchen) outcomePage(a *account) lcd.Page {
	closed := a.Settlement
	totals := k.Say("outcome.orders", "total", closed.Orders)
	if !a.Economy() {
		return lcd.Page{totals, k.Say("outcome.end-round")}
	}
	sum := []byte(strconv.Itoa(closed.PrestigeBefore))
	for _, change := range a.PrestigeChanges() {
		if change != 0 {
			sum = fmt.Appendf(sum, "%+d", change)
		}
	}
	next := k.Say("outcome.leave", "coins", closed.Coins)
	if a.Collapsed() {
		next = k.Say("outcome.collapse")
	}
	fame := k.Size().FirstThatFits(
		k.Say("outcome.prestige", "sum", string(sum), "prestige", closed.Prestige),
		fmt.Sprintf("%s=%d", sum, closed.Prestige),
		k.Say("outcome.prestige-short", "before", closed.PrestigeBefore, "prestige", closed.Prestige))
	return lcd.Page{fame, next, totals}
}
