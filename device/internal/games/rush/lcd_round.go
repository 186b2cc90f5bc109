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
	kitchen
	// turned is how many faces on from the usual one minus and plus have turned.
	turned int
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
	faces := r.faces(v)
	return faces[r.turned%len(faces)](v)
}

func (r *round) Press(key panel.Key) {
	faces := len(r.faces(r.view()))
	switch {
	case key == panel.Back:
		r.Undo()
	case key == panel.OK && r.TimeLeft() == 0:
		r.making("time-up")()
	case key == panel.OK:
		r.making(game.Pause, game.Resume)()
	case key.Step() == 0:
		r.Refuse(r.Say("round.in-pause"))
	case faces > 1:
		r.turned = key.Around(r.turned%faces, faces)
	default:
		r.Settings().Set(bigClockSetting, !r.Settings().On(bigClockSetting))
	}
}

// faces lists the ways to show the round, the most telling first.
func (r *round) faces(v rush.View) []func(rush.View) lcd.Page {
	named := slices.ContainsFunc(v.Glasses, func(g rush.Glass) bool { return g.Name != rush.Unnamed && g.EmptyMS > 0 })
	var faces []func(rush.View) lcd.Page
	if named && v.Actions > 0 || v.Strict && (named || !anyPlaced(v)) {
		faces = append(faces, r.glassFace)
	}
	if anyPlaced(v) {
		faces = append(faces, r.spaceFace)
	}
	return append(faces, r.clockFace)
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

func (r *round) clockFace(v rush.View) lcd.Page {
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

func (r *round) glassFace(v rush.View) lcd.Page {
	top, bottom := r.glassRows(v)
	corner := r.Say("round.corner", "round", v.Round, "bill", r.bill(v))
	page := lcd.Page{text.Clock(r.TimeLeft()) + "\t" + top, r.Size().FirstThatFits(corner+"\t"+bottom, r.bill(v)+"\t"+bottom)}
	if v.Actions > 0 && !anyPlaced(v) { // Keys alone say nothing of the spaces.
		return append(page, "", r.bar())
	}
	return append(page, r.freeRows(v)...)
}

func (r *round) spaceFace(v rush.View) lcd.Page {
	clock := text.Clock(r.TimeLeft())
	margin := max(lcd.Width(clock), lcd.Width(r.bill(v))) + 1
	top, bottom := r.spaceRows(v, r.Size().Columns-margin)
	page := lcd.Page{fmt.Sprintf("%-*s%s", margin, clock, top), fmt.Sprintf("%-*s%s", margin, r.bill(v), bottom)}
	return append(page, r.freeRows(v)...)
}
