package rushui

import (
	"strings"

	"souschef/device/internal/panel"
	"souschef/device/internal/panel/lcd"
	"souschef/device/internal/settings"
	"souschef/device/internal/text"
	"souschef/game/rush"
)

// round shows the clock. It needs no key until the bell.
type round struct{ kitchen }

func (r round) Draw() lcd.Page {
	v, left, size := r.view(), r.TimeLeft(), r.Size()
	switch {
	case left == 0:
		return lcd.Rows(r.Say("round.over", "round", v.Round))
	case v.Phase == rush.Paused:
		hint := r.InTurn(r.Say("round.lay-flat"), r.Say("round.resume"))
		return append(lcd.Page{r.Say("round.paused", "round", v.Round, "left", left), hint}, r.progress(v)...)
	}
	staff, bill := r.Say("round.staff", "count", len(v.Staff)), ""
	if v.Economy {
		bill = r.Say("round.bill", "bill", v.WageBill)
	}
	clock := r.Say("round.clock", "round", v.Round, "left", left)
	head := size.FirstThatFits(clock+"\t"+strings.TrimSpace(staff+" "+bill), clock+"\t"+bill)
	bar := lcd.Bar(int64(left), int64(r.Snapshot().Clock.Length), size.Columns)
	top, bottom := lcd.Big(text.Clock(left))
	switch {
	case size.Tall():
		margin := strings.Repeat(" ", (size.Columns-lcd.Width(top))/2)
		return lcd.Page{head, margin + top, margin + bottom, bar}
	case r.Settings().On(settings.BigClock):
		return lcd.Page{size.FirstThatFits(top+"\t"+staff, top), size.FirstThatFits(bottom+"\t"+bill, bottom)}
	}
	return lcd.Page{head, bar}
}

func (r round) Press(key panel.Key) {
	switch {
	case key == panel.Back:
		r.Undo()
	case key == panel.OK && r.TimeLeft() == 0:
		r.making("time-up")()
	case key == panel.OK:
		r.Make(r.Snapshot().State.Offers()[0])
	case key.Step() != 0:
		r.Settings().Set(settings.BigClock, !r.Settings().On(settings.BigClock))
	}
}
