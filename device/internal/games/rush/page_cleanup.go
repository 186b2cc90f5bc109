package rush

import (
	"souschef/device/internal/web/page"
	"souschef/game/rush"
)

// How many values have a button of their own. Larger ones are typed.
const (
	coinButtons     = 18
	prestigeButtons = 6
)

// cleanupSheet is the sheet that all players fill in at once.
type cleanupSheet struct {
	Count, Settle page.Form
	// Totals are the forms for several orders at once.
	Totals          []page.Form
	Coins, Prestige int
	Whose           page.Input
	Entered         enteredList
	// Preview is a dry run of settling now. It is nil if the rules refuse that.
	Preview *account
}

func newCleanupSheet(scene *page.Scene, v rush.View) *cleanupSheet {
	count, _ := scene.Snapshot.Offer("count")
	settle, _ := scene.Snapshot.Offer("settle")
	c := &cleanupSheet{Count: scene.Form(count), Settle: scene.Form(settle), Coins: coinButtons, Prestige: prestigeButtons}
	c.Whose, c.Entered = scene.Whose(scene.Words.Say("page.whose-order")), newEnteredList(scene, v)
	// Another player's last order must not be settled by someone who has not seen it.
	c.Settle.Seen, c.Settle.Primary = scene.Snapshot.Revision, true
	c.Count.Primary = !v.Sheet.Counted
	c.Preview, _ = previewAccount(scene.Snapshot.State, settle.Default())
	if v.Economy && !v.Sheet.Counted {
		c.Settle.Confirm = scene.Words.Say("page.really-settle")
	}
	for _, offer := range scene.Snapshot.OffersNamed("served", "unfinished") {
		form := scene.Form(offer)
		form.Label = scene.Words.Say("page.several." + offer.Move.Name())
		c.Totals = append(c.Totals, form)
	}
	return c
}
