package rush

import (
	"slices"

	"souschef/device/panel/lcd"
	"souschef/device/panel/ui"
	"souschef/device/table"
	"souschef/game"
)

var officeMoves = []string{"rehire", "upgrade", "repair"}

// askOffice asks what was done at the office. It comes before the wages, since a rehired glass or a
// new helper must be paid.
func (c *cleanupScreen) askOffice() {
	menu := c.NewMenu("", nil)
	menu.Cancel, menu.About = c.back, c.Say("about.office")
	menu.Items = func() []ui.Item {
		done := ui.Item{Label: c.Say("cleanup.nothing"), Choose: c.next}
		if slices.Contains(officeMoves, c.lastMove().Name()) {
			done.Label = c.Say("cleanup.nothing-more")
		}
		return append([]ui.Item{done}, c.officeItems(c.Snapshot().Offers(), func(offer game.Offer) {
			menu.Cursor = 0
			before := c.Snapshot().Revision
			if c.PlayOffer(offer); c.Snapshot().Revision != before {
				c.EndToast()
			}
		})...)
	}
	c.screen = titledMenu{menu, func() string {
		if !slices.Contains(officeMoves, c.lastMove().Name()) {
			return c.Say("cleanup.office")
		}
		return c.InTurn(append(lcd.Rows(c.Words().Notice(c.Snapshot().Undo.What)), c.Say("cleanup.office"))...)
	}}
}

// officeItems returns an item for each action that the office offers. Those that add a wage come
// first.
func (u gameUI) officeItems(offers []game.Offer, choose func(game.Offer)) []ui.Item {
	var hires, helper, others []ui.Item
	for _, offer := range offers {
		name := offer.Move.Name()
		if !slices.Contains(officeMoves, name) {
			continue
		}
		field := offer.Fields[0]
		for _, option := range field.Options {
			chosen := game.Offer{Move: offer.Move.With(field.Name, option), Fields: table.WithoutField(offer.Fields, field.Name)}
			item := ui.Item{Label: u.Say("office."+name, "what", game.Term(option)), Choose: func() { choose(chosen) }}
			switch {
			case name == "rehire":
				item.Label = u.Say("office.rehire", "what", u.ownerName(option))
				hires = append(hires, item)
			case option == "helper":
				helper = append(helper, item)
			default:
				others = append(others, item)
			}
		}
	}
	// One player's glasses are interchangeable, so one item is enough.
	hires = slices.CompactFunc(hires, func(a, b ui.Item) bool { return a.Label == b.Label })
	return slices.Concat(hires, helper, others)
}

// ownerName names a glass by its owner alone, since no more fits in a menu item.
func (u gameUI) ownerName(glass string) any {
	if name := ownerOf(u.view(), glassOf(u.view(), glass)); name != "" {
		return game.Name(name)
	}
	return game.Term("helper")
}
