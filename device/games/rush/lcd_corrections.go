package rush

import (
	"slices"

	"souschef/device/panel/ui"
	"souschef/device/table"
	"souschef/game"
	"souschef/game/rush"
)

// correctionCards returns shortcuts to the usual corrections of the last settled round. They go at
// the end of a carousel, where minus soon reaches them.
func (u gameUI) correctionCards(v rush.View) []ui.Card {
	if len(v.Settled) == 0 {
		return nil
	}
	entries := ui.Card{Page: u.Saying("slips.entries", "round", len(v.Settled)), About: "about.slips", OK: func() { u.OpenMoves(isCleanupAnswer) }}
	hire := ui.Card{Page: u.Saying("slips.hire"), About: "about.forgot", OK: u.askForgottenHire}
	switch {
	case v.TimerOnly():
		return nil
	case !v.Economy:
		return []ui.Card{entries}
	}
	return []ui.Card{hire, entries}
}

func isCleanupAnswer(entry table.Entry) bool {
	return slices.Contains([]string{"tally", "count", "served", "unfinished"}, entry.Move.Name()) || slices.Contains(officeMoves, entry.Move.Name())
}

// askForgottenHire offers to insert an office action just before the last wages.
func (u gameUI) askForgottenHire() {
	recent := u.RecentMoves()
	i := slices.IndexFunc(recent, func(e table.Entry) bool { return e.Move.Name() == "settle" })
	if i < 0 {
		u.OpenLatestMoves()
		return
	}
	wages := recent[i]
	items := u.officeItems(wages.Before.Offers(), func(offer game.Offer) { u.AddBefore(wages, offer) })
	u.ShowMenu(u.Say("slips.forgot"), u.Say("about.forgot"), ui.Fixed(items...))
}
