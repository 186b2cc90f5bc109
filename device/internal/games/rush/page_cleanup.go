package rush

import (
	"slices"

	"souschef/device/internal/web/page"
	"souschef/game/rush"
)

// How many figures have a button of their own. Larger ones are typed.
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
	// Preview is a dry run of settling now.
	Preview  *account
	Collapse bool
}

func newCleanupSheet(scene *page.Scene, v rush.View) *cleanupSheet {
	settle := scene.Offers("settle")[0]
	c := &cleanupSheet{
		Count: scene.Form(scene.Offers("count")[0]), Settle: scene.Form(settle),
		Totals: scene.Forms(scene.Offers("served", "unfinished")), Coins: coinButtons, Prestige: prestigeButtons,
	}
	// Another player's last order must not be settled by someone who has not seen it.
	c.Settle.Seen, c.Settle.Primary = scene.Snapshot.Revision, true
	c.Count.Primary = !v.Sheet.Counted
	if after, _, err := scene.Snapshot.State.Apply(settle.Default()); err == nil {
		next, _ := after.View().(rush.View)
		c.Preview, c.Collapse = newAccount(next), slices.Contains(next.Missed, "collapse")
	}
	if v.Economy && !v.Sheet.Counted {
		c.Settle.Confirm = scene.Words.Say("page.really-settle")
	}
	for i, name := range []string{"served", "unfinished"} {
		c.Totals[i].Label = scene.Words.Say("page.several." + name)
	}
	return c
}
