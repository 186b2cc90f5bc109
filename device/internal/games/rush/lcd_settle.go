package rush

import (
	"fmt"
	"slices"
	"strconv"

	"souschef/device/internal/panel"
	"souschef/device/internal/panel/lcd"
	"souschef/game"
)

// previewPage draws a dry run afresh each time, since phones may still be adding to it.
func (u ui) previewPage(settle game.Object, draw func(*account) lcd.Page) func() lcd.Page {
	return func() lcd.Page {
		preview, err := previewAccount(u.Snapshot().State, settle)
		if err != nil {
			return u.Size().Wrap(u.Words().Error(err))
		}
		return draw(preview)
	}
}

// undoneSettle gives the settlement that was just undone, with its choices, or else a plain one.
func (u ui) undoneSettle() (settle game.Object, undone bool) {
	if redo := u.Snapshot().Redo; redo != nil && redo.Move.Name() == "settle" {
		return redo.Move, true
	}
	return game.Move("settle"), false
}

func (c *cleanup) showWages() {
	page := func() lcd.Page {
		settle, _ := c.undoneSettle()
		return c.previewPage(settle, c.wagesPage)()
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
	c.screen = panel.Plain{Page: c.previewPage(settle, c.outcomePage), OK: func() { c.Play(settle) }, Back: back}
}

func (u ui) wagesPage(a *account) lcd.Page {
	settled := a.Settlement
	args := game.Object{"cash": settled.Cash, "bill": settled.Bill, "paid": settled.Paid, "count": len(settled.Unpaid), "glasses": settled.Unpaid}
	page := lcd.Page{u.Size().FirstThatFits(u.Words().Fill("wages.due", args), u.Words().Fill("wages.due-short", args))}
	if len(settled.Unpaid) == 0 {
		return append(page, u.Words().Fill("wages.all-paid", args), u.Say("wages.rewards", "coins", a.Rewards))
	}
	page = append(page, u.Words().Fill("wages.short", args))
	return u.Squeeze(append(page, u.Size().Wrap(u.Words().Fill("wages.leaving", args))...))
}

func (u ui) outcomePage(a *account) lcd.Page {
	settled := a.Settlement
	totals := u.Say("outcome.orders", "total", settled.Orders)
	if !a.Economy() {
		return lcd.Page{totals, u.Say("outcome.end-round")}
	}
	sum := []byte(strconv.Itoa(settled.PrestigeBefore))
	for _, change := range a.PrestigeChanges() {
		if change != 0 {
			sum = fmt.Appendf(sum, "%+d", change)
		}
	}
	next := u.Say("outcome.leave", "coins", settled.Coins)
	if a.Collapsed() {
		next = u.Say("outcome.collapse")
	}
	prestige := u.Size().FirstThatFits(
		u.Say("outcome.prestige", "sum", string(sum), "prestige", settled.Prestige),
		fmt.Sprintf("%s=%d", sum, settled.Prestige),
		u.Say("outcome.prestige-short", "before", settled.PrestigeBefore, "prestige", settled.Prestige))
	return lcd.Page{prestige, next, totals}
}
