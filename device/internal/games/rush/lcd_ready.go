package rush

import (
	"souschef/device/internal/panel"
	"souschef/device/internal/panel/lcd"
	"souschef/game"
	"souschef/game/rush"
)

func (k kitchen) readyCards() []panel.Card {
	v := k.view()
	length := seconds(v.RoundS)
	head := k.Say("ready.head", "round", v.Round, "rounds", v.Rounds, "length", length)
	staff := k.Say("ready.staff", "count", len(v.Staff))
	if v.Economy {
		staff = k.Size().FirstThatFits(
			k.Say("ready.wages", "count", len(v.Staff), "bill", v.WageBill),
			k.Say("ready.wages-short", "count", len(v.Staff), "bill", v.WageBill))
	}
	progress := k.progress(v)
	ready := panel.Card{Page: panel.Still(append(lcd.Page{head, staff}, progress...)), OK: k.making("start")}

	var cards []panel.Card
	event := panel.Card{Page: k.Saying("ready.event"), OK: k.making("event")}
	if v.Sheet.EventDrawn {
		event.Page = k.Saying("ready.event-drawn", "name", game.Term(v.Sheet.Event))
	}
	if k.Snapshot().Expects("event") {
		event.Page = k.Saying("ready.draw-event", "round", v.Round)
		cards = append(cards, event, ready)
	} else {
		cards = append(cards, ready, event)
	}
	cards = append(cards, panel.Card{Page: panel.Still(progress)}, panel.Card{Page: func() lcd.Page { return k.needed(v) }})
	cards = append(cards, k.activityCards(v)...)
	if v.Goal.Special != "" {
		cards = append(cards, panel.Card{Page: k.Saying("needed.special", "demand", v.Goal.Special), OK: k.readObjective})
	}
	if len(v.Unpaid) > 0 {
		cards = append(cards, panel.Card{Page: k.Saying("ready.away", "glasses", v.Unpaid)})
	}
	if v.BonusCards > 0 {
		cards = append(cards, panel.Card{Page: k.Saying("ready.bonus", "count", v.BonusCards)})
	}
	return append(cards, panel.Card{Page: func() lcd.Page { return k.seats(v) }})
}

// seats tells whose glasses are whose.
func (k kitchen) seats(v rush.View) lcd.Page {
	var page lcd.Page
	for i, name := range v.Players {
		seat := lcd.Cut(k.Say("ready.seat", "seat", i+1, "name", name), k.Size().Columns/2-1+i%2)
		if i%2 == 0 {
			page = append(page, seat)
		} else {
			page[i/2] += "\t" + seat
		}
	}
	return page
}
