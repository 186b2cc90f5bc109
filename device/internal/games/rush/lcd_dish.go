package rush

import (
	"souschef/device/internal/panel"
	"souschef/device/internal/panel/lcd"
	"souschef/game/rush"
)

func (u ui) checkDish() { u.Open(&dishCheck{ui: u}) }

// dishCheck asks the rulebook's questions about a doubtful dish. Plus is yes,
// and minus is no.
type dishCheck struct {
	ui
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

func (d *dishCheck) Press(key panel.Key) {
	_, isVerdict := rush.CheckDish(d.answers)
	switch {
	case key == panel.Back && len(d.answers) > 0:
		d.answers = d.answers[:len(d.answers)-1]
	case key == panel.Back:
		d.Close()
	case isVerdict && key == panel.OK:
		d.CloseAll()
	case !isVerdict && key.Step() != 0:
		d.answers = append(d.answers, key == panel.Plus)
	case !isVerdict:
		d.Refuse(d.Say("dish.answer"))
	}
}

func (d *dishCheck) Help() []string { return []string{d.Say("about.dish")} }
