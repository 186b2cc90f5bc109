package rush

import (
	"souschef/device/panel/lcd"
	"souschef/device/panel/ui"
	"souschef/game"
)

// timerCleanup returns the clean-up screen of a timer-only game. It shows the wage bill, and OK
// goes on to the next round.
func (u gameUI) timerCleanup() ui.Screen {
	settle := game.Move("settle")
	back := func() {
		if u.bellJustRang() {
			u.refuseBellUndo()
		} else {
			u.Undo()
		}
	}
	if v := u.view(); v.Round == v.Rounds {
		menu := u.yesOrNo(func(won bool) { u.Play(settle.With("won", won)) })
		menu.Cancel, menu.About = back, u.Say("about.won")
		menu.Title = u.Say("timer.won", "bill", v.WageBill)
		return menu
	}
	page := func() lcd.Page {
		next := "timer.start"
		if u.drawsEventAfter(settle) {
			next = "timer.event"
		}
		return lcd.Page{u.timerReminder(), u.Say(next, "round", u.view().Round+1)}
	}
	return ui.Plain{Page: page, About: u.Say("about.timer"), Back: back, OK: func() {
		if u.Play(settle) && !u.Snapshot().Expects("event") {
			u.playIfOffered("start")()
		}
	}}
}

func (u gameUI) timerReminder() string {
	if v := u.view(); v.Economy {
		return u.Say("timer.wages", "bill", v.WageBill)
	}
	return u.Say("timer.orders")
}

func (u gameUI) drawsEventAfter(settle game.Object) bool {
	after, _, err := u.Snapshot().State.Apply(settle)
	return err == nil && after.Offers()[0].Move.Name() == "event"
}
