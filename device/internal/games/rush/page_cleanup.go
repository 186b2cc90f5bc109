package rush

import (
	"slices"

	"souschef/device/internal/table"
	"souschef/device/internal/web/page"
	"souschef/game"
	"souschef/game/rush"
)

// How many values have a button of their own. Larger ones are typed.
const (
	coinButtons     = 18
	prestigeButtons = 6
)

// cleanupSheet is the sheet that all players fill in at once.
type cleanupSheet struct {
	Tally, Count, Settle page.Form
	// TallyFirst unfolds the tally, unless the last round went order by order.
	TallyFirst bool
	ToTimer    []page.Form
	// Totals are the forms for several orders at once.
	Totals          []page.Form
	Coins, Prestige int
	Whose           page.Input
	Entered         enteredList
	// Preview is a dry run of settling now. It is nil if the rules refuse that.
	Preview *account
}

func newCleanupSheet(scene *page.Scene, v rush.View) *cleanupSheet {
	settle, _ := scene.Snapshot.Offer("settle")
	c := &cleanupSheet{Settle: settleForm(scene, settle, v), Entered: newEnteredList(scene, v), ToTimer: switchToTimer(scene)}
	c.Preview, _ = previewAccount(scene.Snapshot.State, settle.Default())
	if v.Sheet.Tallied { // It is changed in the list.
		return c
	}
	if v.Economy && !v.Sheet.Counted {
		c.Settle.Confirm = scene.Words.Say("page.really-settle")
	}

	tally, _ := scene.Snapshot.Offer("tally")
	c.Tally, c.TallyFirst = scene.Form(tally), len(v.Settled) == 0 || lastAccount(v).Tallied
	c.Tally.Label, c.Tally.Primary = scene.Words.Say("page.enter-tally"), true
	if v.Sheet.Served+v.Sheet.Unfinished > 0 {
		c.Tally.Confirm = scene.Words.Say("page.really-tally")
	}

	count, _ := scene.Snapshot.Offer("count")
	c.Count, c.Coins, c.Prestige = scene.Form(count), coinButtons, prestigeButtons
	c.Count.Primary, c.Whose = !v.Sheet.Counted, scene.Whose(scene.Words.Say("page.whose-order"))
	for _, offer := range scene.Snapshot.OffersNamed("served", "unfinished") {
		form := scene.Form(forSeveral(offer))
		form.Label = scene.Words.Say("page.several." + offer.Move.Name())
		c.Totals = append(c.Totals, form)
	}
	return c
}

// forSeveral widens what is likely of one order's rewards to what is likely of a round's.
func forSeveral(offer game.Offer) game.Offer {
	orders := table.Field(offer.Fields, "orders").Likely
	offer.Fields = slices.Clone(offer.Fields)
	for i, field := range offer.Fields {
		if field.Name != "orders" && field.Likely != nil && orders != nil {
			offer.Fields[i].Likely = &game.Range{Min: field.Likely.Min, Max: field.Likely.Max * orders.Max}
		}
	}
	return offer
}

func settleForm(scene *page.Scene, settle game.Offer, v rush.View) page.Form {
	form := scene.Form(settle)
	// Another player's last order must not be settled by someone who has not seen it.
	form.Seen, form.Primary = scene.Snapshot.Revision, true
	if v.TimerOnly() || !v.Economy {
		form.Label = scene.Words.Say("page.close-round")
	}
	return form
}

// timerClosing is a timer game's clean-up.
type timerClosing struct {
	Settle page.Form
	// AsksResult is set in the last round.
	AsksResult bool
}

func newTimerClosing(scene *page.Scene, v rush.View) *timerClosing {
	settle, _ := scene.Snapshot.Offer("settle")
	return &timerClosing{settleForm(scene, settle, v), len(settle.Fields) > 0}
}
