package rush

import (
	"souschef/device/internal/panel"
	"souschef/device/internal/panel/lcd"
	"souschef/game"
	"souschef/game/rush"
)

func (u ui) readyCards() []panel.Card {
	v := u.view()
	length := seconds(v.RoundS)
	head := u.Say("ready.head", "round", v.Round, "rounds", v.Rounds, "length", length)
	staff := u.Say("ready.staff", "count", len(v.Staff))
	if v.Economy {
		staff = u.Size().FirstThatFits(
			u.Say("ready.wages", "count", len(v.Staff), "bill", v.WageBill),
			u.Say("ready.wages-short", "count", len(v.Staff), "bill", v.WageBill))
	}
	progress := u.progress(v)
	ready := panel.Card{Page: panel.Still(append(lcd.Page{head, staff}, progress...)), OK: u.playAction("start")}

	var cards []panel.Card
	event := panel.Card{Page: u.Saying("ready.event"), OK: u.playAction("event")}
	if v.Sheet.EventDrawn {
		event.Page = u.Saying("ready.event-drawn", "name", game.Term(v.Sheet.Event))
	}
	if u.Snapshot().Expects("event") {
		event.Page = u.Saying("ready.draw-event", "round", v.Round)
		cards = append(cards, event, ready)
	} else {
		cards = append(cards, ready, event)
	}
	cards = append(cards, panel.Card{Page: panel.Still(progress)}, panel.Card{Page: func() lcd.Page { return u.needed(v) }})
	cards = append(cards, u.activityCards(v)...)
	if v.Goal.Special != "" {
		cards = append(cards, panel.Card{Page: u.Saying("needed.special", "demand", v.Goal.Special), OK: u.readObjective})
	}
	if len(v.Unpaid) > 0 {
		cards = append(cards, panel.Card{Page: u.Saying("ready.away", "glasses", v.Unpaid)})
	}
	if v.BonusCards > 0 {
		cards = append(cards, panel.Card{Page: u.Saying("ready.bonus", "count", v.BonusCards)})
	}
	cards = append(cards, panel.Card{Page: func() lcd.Page { return u.seats(v) }})
	return append(cards, u.slipCards(v)...)
}

// seats tells whose glasses are whose.
func (u ui) seats(v rush.View) lcd.Page {
	var page lcd.Page
	for i, name := range v.Players {
		seat := lcd.Cut(u.Say("ready.seat", "seat", i+1, "name", name), u.Size().Columns/2-1+i%2)
		if i%2 == 0 {
			page = append(page, seat)
		} else {
			page[i/2] += "\t" + seat
		}
	}
	return page
}
