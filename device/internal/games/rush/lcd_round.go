package rush

import (
	"fmt"
	"slices"
	"strings"

	"souschef/device/internal/panel"
	"souschef/device/internal/panel/lcd"
	"souschef/device/internal/text"
	"souschef/game"
	"souschef/game/rush"
)

// round shows the clock, and as much of the hourglasses as the table logs. It
// needs no key until the bell.
type round struct {
	ui
	// layoutIndex is the layout that minus and plus have chosen.
	layoutIndex int
}

func (r *round) Draw() lcd.Page {
	v, left := r.view(), r.TimeLeft()
	switch {
	case left == 0:
		return lcd.Rows(r.Say("round.over", "round", v.Round))
	case v.Phase == rush.Paused:
		first := "round.lay-flat"
		if v.Strict {
			first = "round.frozen"
		}
		hint := r.InTurn(r.Say(first), r.Say("round.resume"))
		return append(lcd.Page{r.Say("round.paused", "round", v.Round, "left", left), hint}, r.progress(v)...)
	}
	layouts := r.layouts(v)
	return layouts[r.layoutIndex%len(layouts)](v)
}

func (r *round) Press(key panel.Key) {
	layouts := len(r.layouts(r.view()))
	switch {
	case key == panel.Back:
		r.Undo()
	case key == panel.OK && r.TimeLeft() == 0:
		r.playAction("time-up")()
	case key == panel.OK:
		r.playAction(game.Pause, game.Resume)()
	case key.Step() == 0:
		r.Refuse(r.Say("round.in-pause"))
	case layouts > 1:
		r.layoutIndex = key.Around(r.layoutIndex%layouts, layouts)
	default:
		r.Settings().Set(bigClockSetting, !r.Settings().On(bigClockSetting))
	}
}

// layouts lists the ways to show the round, the most detailed first.
func (r *round) layouts(v rush.View) []func(rush.View) lcd.Page {
	named := slices.ContainsFunc(v.Glasses, func(g rush.Glass) bool { return g.Name != rush.Unnamed && g.EmptyMS > 0 })
	var layouts []func(rush.View) lcd.Page
	if named && v.Actions > 0 || v.Strict && (named || !anyPlaced(v)) {
		layouts = append(layouts, r.glassLayout)
	}
	if anyPlaced(v) {
		layouts = append(layouts, r.spaceLayout)
	}
	return append(layouts, r.clockLayout)
}

func anyPlaced(v rush.View) bool {
	return slices.ContainsFunc(v.Glasses, func(g rush.Glass) bool { return g.At != "" })
}

func (r *round) bar() string {
	return lcd.Bar(int64(r.TimeLeft()), int64(r.Snapshot().Clock.Length), r.Size().Columns)
}

func (r *round) bill(v rush.View) string {
	if !v.Economy {
		return ""
	}
	return r.Say("round.bill", "bill", v.WageBill)
}

func (r *round) clockLayout(v rush.View) lcd.Page {
	left, size := r.TimeLeft(), r.Size()
	staff, bill := r.Say("round.staff", "count", len(v.Staff)), r.bill(v)
	clock := r.Say("round.clock", "round", v.Round, "left", left)
	head := size.FirstThatFits(clock+"\t"+strings.TrimSpace(staff+" "+bill), clock+"\t"+bill)
	top, bottom := lcd.Big(text.Clock(left))
	switch {
	case size.Tall():
		margin := strings.Repeat(" ", (size.Columns-lcd.Width(top))/2)
		return lcd.Page{head, margin + top, margin + bottom, r.bar()}
	case r.Settings().On(bigClockSetting):
		return lcd.Page{size.FirstThatFits(top+"\t"+staff, top), size.FirstThatFits(bottom+"\t"+bill, bottom)}
	}
	return lcd.Page{head, r.bar()}
}

func (r *round) glassLayout(v rush.View) lcd.Page {
	top, bottom := r.glassRows(v)
	corner := r.Say("round.corner", "round", v.Round, "bill", r.bill(v))
	page := lcd.Page{text.Clock(r.TimeLeft()) + "\t" + top, r.Size().FirstThatFits(corner+"\t"+bottom, r.bill(v)+"\t"+bottom)}
	if v.Actions > 0 && !anyPlaced(v) { // Keys alone say nothing of the spaces.
		return append(page, "", r.bar())
	}
	return append(page, r.freeRows(v)...)
}

func (r *round) spaceLayout(v rush.View) lcd.Page {
	clock := text.Clock(r.TimeLeft())
	margin := max(lcd.Width(clock), lcd.Width(r.bill(v))) + 1
	top, bottom := r.spaceRows(v, r.Size().Columns-margin)
	page := lcd.Page{fmt.Sprintf("%-*s%s", margin, clock, top), fmt.Sprintf("%-*s%s", margin, r.bill(v), bottom)}
	return append(page, r.freeRows(v)...)
}

func (*round) Help() []string { return nil }
