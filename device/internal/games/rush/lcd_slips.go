package rush

import (
	"slices"

	"souschef/device/internal/panel"
	"souschef/device/internal/table"
	"souschef/game"
	"souschef/game/rush"
)

// slipCards lead to the usual slips of the round that was settled last. They go
// at the end of a carousel, where minus soon reaches them.
func (u ui) slipCards(v rush.View) []panel.Card {
	if len(v.Settled) == 0 {
		return nil
	}
	entries := panel.Card{Page: u.Saying("slips.entries", "round", len(v.Settled)), OK: func() { u.OpenMoves(isCleanupAnswer) }}
	if !v.Economy {
		return []panel.Card{entries}
	}
	return []panel.Card{{Page: u.Saying("slips.hire"), OK: u.askForgottenHire}, entries}
}

func isCleanupAnswer(entry table.Entry) bool {
	return slices.Contains([]string{"count", "served", "unfinished"}, entry.Move.Name()) || slices.Contains(officeMoves, entry.Move.Name())
}

// askForgottenHire offers what the office could do just before the last wages,
// with the helper as an item of its own.
func (u ui) askForgottenHire() {
	recent := u.RecentMoves()
	i := slices.IndexFunc(recent, func(e table.Entry) bool { return e.Move.Name() == "settle" })
	if i < 0 {
		u.OpenLatestMoves()
		return
	}
	wages := recent[i]
	item := func(label string, offer game.Offer) panel.Item {
		return panel.Item{Label: label, Choose: func() { u.AddBefore(wages, offer) }}
	}
	var hires, others []panel.Item
	for _, offer := range wages.Before.Offers() {
		switch name := offer.Move.Name(); {
		case name == "rehire":
			hires = append(hires, item(u.Words().Offer(offer), offer))
		case slices.Contains(officeMoves, name):
			others = append(others, item(u.Words().Offer(offer), offer))
		}
		if offer.Move.Name() == "upgrade" && slices.Contains(table.Field(offer.Fields, "kind").Options, "helper") {
			helper := game.Offer{Move: offer.Move.With("kind", "helper"), Fields: table.WithoutField(offer.Fields, "kind")}
			hires = append(hires, item(u.Words().Term("helper"), helper))
		}
	}
	u.Open(u.NewMenu(u.Say("slips.forgot"), panel.Fixed(append(hires, others...)...)))
}
