package rush

import (
	"souschef/device/panel/lcd"
	"souschef/game/rush"
	"souschef/hw"
)

func (u gameUI) checkDish() { u.Open(&dishCheck{gameUI: u}) }

// dishCheck asks the rulebook's questions about a doubtful dish. Plus is yes,
// and minus is no.
type dishCheck struct {
	gameUI
	answers []bool
}

func (d *dishCheck) Draw() lcd.Page {
	code, isVerdict := rush.CheckDish(d.answers)
	page := lcd.Rows(d.Say("dish." + code))
	switch {
	case isVerdict:
		return page
	case d.Size().Tall():
		return append(page, "", d.Say("dish.keys"))
	case len(page) == 1:
		return append(page, d.Say("dish.keys"))
	}
	return lcd.Page{page[0], d.InTurn(page[1], d.Say("dish.keys"))}
}

func (d *dishCheck) Press(key hw.Key) {
	_, isVerdict := rush.CheckDish(d.answers)
	switch {
	case key == hw.KeyBack && len(d.answers) > 0:
		d.answers = d.answers[:len(d.answers)-1]
	case key == hw.KeyBack:
		d.Close()
	case isVerdict && key == hw.KeyOK:
		d.CloseAll()
	case !isVerdict && key.Step() != 0:
		d.answers = append(d.answers, key == hw.KeyPlus)
	case !isVerdict:
		d.Refuse(d.Say("dish.answer"))
	}
}

func (d *dishCheck) Help() []string { return []string{d.Say("about.dish")} }
